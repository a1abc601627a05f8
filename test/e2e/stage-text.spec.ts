import { LONGEST_LINES } from '../../scripts/gallery/longest-lines.ts';
import { WORST } from '../../show/games/sample-text.ts';
import { SAMPLE_NAMES } from '../../show/games/scenes.ts';
import { capitals } from '../../show/stage/paint/lettering.ts';
import { FULL_HD, LONG_TITLE, SHAPES, showSample, wordsOn } from '../stage/stage-page.ts';
import { expect, test } from './fixtures.ts';

/** In the units of a 1080-line picture. */
const SMALLEST_TYPE = 15;
const OVERHANG = 5;

const inside = (box, room, slack = 0) =>
  box.x >= room.x - slack &&
  box.y >= room.y - slack &&
  box.x + box.w <= room.x + room.w + slack &&
  box.y + box.h <= room.y + room.h + slack;
const overlap = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

function faults(texts, { width, height }) {
  const unit = Math.min(width / 1920, height / 1080);
  const safe = { x: width * 0.05, y: height * 0.05, w: width * 0.9, h: height * 0.9 };
  return texts.flatMap(({ text, size, box, room }, index) =>
    [
      !inside(box, safe) && 'outside title-safe',
      !inside(box, room, OVERHANG * unit) && 'spills from its plate',
      size < SMALLEST_TYPE * unit && `too small at ${size / unit}`,
      texts
        .slice(0, index)
        .some((other) => other.text !== text && overlap(other.box, box) && !lit(other, text)) &&
        'touches other text',
    ].flatMap((fault) => (fault ? [`${text}: ${fault}`] : [])),
  );
}
/** A buzzer's light is a solid plate over a podium's name and role, or over the lower third's caption. */
const lit = (other, text) =>
  ['GUESSES', 'ADIVINA'].includes(other.text) || capitals(other.text).includes(text);

const CASES = [
  ['stage', '1080p', FULL_HD, SAMPLE_NAMES],
  ['stream', '1080p', FULL_HD, SAMPLE_NAMES],
  ...['stage', 'stream'].map((screen) => [
    screen,
    '720p, in the longest translations',
    SHAPES['720p'],
    SAMPLE_NAMES,
    LONGEST_LINES,
  ]),
  ...Object.entries(SHAPES).map(([shape, size]) => [
    'stage',
    shape,
    size,
    ['puzzle-solved', 'alphabetics-held', 'buzz-in'],
  ]),
];

for (const [screen, shape, size, names, lines] of CASES) {
  test(`the longest text fits on the ${screen} at ${shape}`, async ({ page, show }) => {
    await show.send({
      type: 'look',
      reducedMotion: true,
      title: LONG_TITLE,
      stream: 'key',
      tellViewers: true,
    });
    if (lines) {
      expect((await show.request('/api/lines', { method: 'POST', body: lines })).ok).toBe(true);
      await show.send({ type: 'language', language: 'de' });
    }
    await page.setViewportSize(size);
    await page.goto(`${show.screens[screen]}&sample&worst`);
    for (const name of names) {
      await showSample(page, name);
      const texts = await page.evaluate(() => window.stage.texts);
      expect(texts.length > 0, name).toBe(screen === 'stage' || !name.startsWith('idle'));
      expect.soft(faults(texts, size), name).toEqual([]);
    }
    await showSample(page, 'puzzle-solved');
    expect(await wordsOn(page)).toContain(WORST.answer);
    const pixels = await page
      .locator('canvas')
      .first()
      .evaluate(({ width, height }) => ({ width, height }));
    expect(pixels).toEqual(size);
  });
}
