import { readFileSync } from 'node:fs';
import { FRAME_MS, film, stopTime } from '../stage/flashes.ts';
import {
  differences,
  pictureOf,
  pixelAt,
  plainImage,
  settled,
  showSample,
  wordsOn,
} from '../stage/stage-page.ts';
import { expect, test } from './fixtures.ts';

test.use({ viewport: { width: 640, height: 360 } });

const START = { type: 'start', format: 'super-password', first: 'a', players: { p1: 'Amara', p2: 'Ben' } };
const DARK_LOGO = readFileSync('show/stage/samples/pictures/sponsor.png');

/** The stage, with its time stopped. `send` waits until the page has the view that follows. */
async function openStopped(page, show) {
  await stopTime(page);
  await page.goto(`${show.screens.stage}&renderer=canvas`);
  const rest = () =>
    expect
      .poll(() => page.evaluate(() => window.stage && window.nextFrame() && window.stage.settled), {
        intervals: [5],
        timeout: 30_000,
      })
      .toBe(true);
  await rest();
  async function send(command) {
    await page.evaluate(() => window.nextFrame());
    const before = await said(page);
    await show.send(command);
    await expect
      .poll(() => page.evaluate(() => window.nextFrame()).then(() => said(page)), { intervals: [20] })
      .not.toBe(before);
  }
  return { send, rest };
}
const said = (page) => page.locator('#description').textContent();

async function solveAtOnce(show) {
  await show.send(START);
  await show.settle();
  await show.send('right');
  const { rows, answer } = (await show.view('host')).desk;
  return { answer, unplayed: rows.slice(1).map(({ text }) => text) };
}

for (const reducedMotion of [false, true]) {
  test(`an answer lands, then the unplayed passwords turn over${reducedMotion ? ', with cuts' : ''}`, async ({
    page,
    show,
  }) => {
    await show.send({ type: 'look', reducedMotion });
    const { answer, unplayed } = await solveAtOnce(show);
    const { send } = await openStopped(page, show);
    await send('right');
    const counts = new Set();
    for (let step = 0; step < 15; step++) {
      await film(page, 400);
      const words = await wordsOn(page);
      expect(words).toContain(answer);
      counts.add(unplayed.filter((word) => words.includes(word)).length);
    }
    expect([...counts]).toEqual([0, 1, 2, 3, 4]);
  });
}

test('a slot turns edge-on in the first frame, and comes back if the ruling is undone before the second', async ({
  page,
  show,
}) => {
  await show.send(START);
  const { word } = await show.settle();
  const { rest } = await openStopped(page, show);
  const before = await pictureOf(page);
  await show.send('right');
  await page.waitForFunction(() => !window.stage.settled, null, { polling: 5 });
  await film(page, FRAME_MS);
  // Just inside the first slot's top edge.
  expect(pixelAt(await pictureOf(page), 320, 67)).not.toEqual(pixelAt(before, 320, 67));
  expect(await wordsOn(page)).not.toContain(word);
  await show.send('undo');
  // A blackout needs no frame, so it tells when the page has heard of the undo.
  for (const blackout of [true, false]) {
    await show.send({ type: 'blackout', on: blackout });
    await expect(page.locator('body.blackout')).toHaveCount(Number(blackout));
  }
  await rest();
  expect(differences(await pictureOf(page), before)).toBe(0);
});

test('redo and a reload show the whole board, and Next overtakes', async ({ page, show }) => {
  const { unplayed } = await solveAtOnce(show);
  const { send, rest } = await openStopped(page, show);
  const turned = async () => {
    const words = (await said(page)).split(/[.,] /);
    return unplayed.filter((word) => words.includes(word));
  };
  await send('right');
  expect(await turned()).toEqual([]);
  await send('undo');
  await send('redo');
  expect(await turned()).toEqual(unplayed);

  await send('undo');
  await send('right');
  await page.reload();
  await rest();
  expect(await turned()).toEqual(unplayed);

  await send('undo');
  await send('right');
  await send('next');
  expect(await said(page)).toContain('The money ladder');
});

test("a player's own photo and line are there as they are introduced", async ({ page, show }) => {
  const body = plainImage(60, 80, [255, 0, 0]);
  await show.request('/api/production/photo?player=Amara', { method: 'POST', body });
  await show.send({ type: 'set-profile', name: 'Amara', line: 'Keeps bees' });
  await show.send(START);
  const { send } = await openStopped(page, show);
  await send('next');
  await film(page, 1500);
  const words = await wordsOn(page);
  expect(words).toEqual(expect.arrayContaining(['AMARA', 'Keeps bees']));
  expect(words).not.toContain('BEN');
  const colour = () =>
    page.evaluate(
      () =>
        window.nextFrame() && [
          ...document.querySelector('canvas').getContext('2d').getImageData(135, 170, 1, 1).data,
        ],
    );
  await expect.poll(colour).toEqual([255, 0, 0, 255]);
});

test('a dark logo gets a plate, takes a size, and stands beside the title in the lower third too', async ({
  page,
  show,
}) => {
  await show.request('/api/look/logo', { method: 'POST', body: DARK_LOGO });
  await show.send({ type: 'look', reducedMotion: true, title: 'Quiz Night', stream: 'key' });
  await page.goto(`${show.screens.stage}&sample`);
  await showSample(page, 'titles');
  const plated = async () => pixelAt(await pictureOf(page), 90, 100)[0] > 230;
  await expect.poll(plated).toBe(true);
  expect(await wordsOn(page)).not.toContain('QUIZ NIGHT');
  for (const change of [{ logoBacking: 'never' }, { logoSize: 50 }]) {
    await show.send({ type: 'look', ...change });
    await expect.poll(plated).toBe(false);
    await show.send({ type: 'look', logoBacking: 'auto', logoSize: 100 });
    await expect.poll(plated).toBe(true);
  }
  await show.send({ type: 'look', logoBeside: true });
  await expect.poll(() => wordsOn(page)).toContain('QUIZ NIGHT');
  await page.goto(`${show.screens.stream}&sample=puzzle`);
  await settled(page);
  expect(await wordsOn(page)).toContain('QUIZ NIGHT');
});
