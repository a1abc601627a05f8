import { SAMPLE_NAMES } from '../../show/games/scenes.ts';
import { THEME_NAMES } from '../../show/wire/look.ts';
import { film, flashingShare, SAFE_SHARE, stopTime } from '../stage/flashes.ts';
import { cutTo } from '../stage/stage-page.ts';
import { expect, test } from './fixtures.ts';

test.use({ viewport: { width: 384, height: 216 } });

const BETWEEN_RULINGS_MS = 500;

async function openStopped(page, address) {
  await stopTime(page);
  await page.goto(`${address}&renderer=canvas`);
  await expect
    .poll(() => page.evaluate(() => window.stage && window.nextFrame() && window.stage.settled), {
      intervals: [20],
    })
    .toBe(true);
}

/** Misses as well as hits, so that turns change and verdicts alternate. */
function moveFor({ awaiting, cluesLeft }, step) {
  if (awaiting === 'pick') return { type: 'pick', clue: 10 - cluesLeft };
  if (awaiting === 'next') return 'next';
  return awaiting === 'guess' && step % 7 < 4 ? 'wrong' : 'right';
}

test('the measure tells four flashes a second from three', async ({ page, show }) => {
  await openStopped(page, `${show.screens.stage}&sample`);
  const shots = [];
  for (const name of ['test-card', 'puzzle']) {
    await cutTo(page, name);
    shots.push((await film(page)).at(-1));
  }
  const strobe = (hertz) => Array.from({ length: 90 }, (_, i) => shots[Math.floor((i * hertz) / 15) % 2]);
  expect(flashingShare(strobe(3))).toBe(0);
  expect(flashingShare(strobe(4))).toBeGreaterThan(SAFE_SHARE);
});

for (const theme of THEME_NAMES) {
  test(`no scene flashes in ${theme}`, async ({ page, show }) => {
    await show.send({ type: 'look', theme });
    await openStopped(page, `${show.screens.stage}&sample`);
    const shares = {};
    for (const name of SAMPLE_NAMES) {
      const before = await film(page);
      await cutTo(page, name);
      shares[name] = flashingShare([...before, ...(await film(page))]);
    }
    console.log(
      theme,
      Object.entries(shares)
        .toSorted((a, b) => b[1] - a[1])
        .slice(0, 3),
    );
    expect(Object.entries(shares).filter(([, share]) => share > SAFE_SHARE)).toEqual([]);
  });

  for (const format of ['super-password', 'pass-ackwords', 'password-1961']) {
    test(`${format} does not flash in ${theme}, at two rulings a second`, async ({ page, show }) => {
      await show.send({ type: 'look', theme });
      await openStopped(page, show.screens.stage);
      const frames = [];
      let state = await show.send({ type: 'start', format, first: 'a' });
      for (let step = 0; state.segment !== 'over'; step++) {
        await page.waitForFunction(() => !window.stage.settled, null, { polling: 5 });
        frames.push(...(await film(page, BETWEEN_RULINGS_MS)));
        state = await show.send(moveFor(state, step));
      }
      const share = flashingShare(frames);
      console.log(theme, format, share);
      expect(share).toBeLessThanOrEqual(SAFE_SHARE);
    });
  }
}
