import AxeBuilder from '@axe-core/playwright';
import { differences, pictureOf, pixelAt, settled, wordsOn } from '../stage/stage-page.ts';
import { expect, test } from './fixtures.ts';

test.use({ viewport: { width: 960, height: 540 } });

const START = { type: 'start', format: 'super-password', first: 'a', players: { p1: 'Amara' } };
const said = (page) => page.locator('#description');
const figure = (page, name) => page.evaluate((key) => window.stage[key], name);

/** Waits for the page to show the show as it now stands. */
async function caughtUp(page, show) {
  const { scene, caption } = await show.view('stage');
  await expect(said(page)).toContainText(scene.kind === 'champion' ? 'Champion. Amara' : caption);
  await page.waitForTimeout(200);
  await settled(page);
}

async function openInPlay(page, show, query = '') {
  await show.send(START);
  const state = await show.settle();
  await page.goto(show.screens.stage + query);
  await settled(page);
  return state;
}

for (const format of ['super-password', 'password-plus-1979', 'pass-ackwords', 'password-1961']) {
  test(`rulings overtake the motion, and ${format} ends as a reload would draw it`, async ({
    page,
    show,
  }) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(show.screens.stage);
    await settled(page);
    await show.send({ ...START, format });
    for (const reached of [({ round }) => round === 2, ({ segment }) => segment === 'over']) {
      await show.playUntil(reached);
      await caughtUp(page, show);
      const live = await pictureOf(page);
      await page.reload();
      await settled(page);
      expect(differences(live, await pictureOf(page))).toBe(0);
    }
    expect(errors).toEqual([]);
  });
}

test('undo takes a password off the board and restores the very picture', async ({ page, show }) => {
  const { word } = await openInPlay(page, show);
  const before = await pictureOf(page);
  expect(await wordsOn(page)).not.toContain(word);
  await show.send('right');
  await expect.poll(() => wordsOn(page)).toContain(word);
  expect(differences(before, await pictureOf(page))).toBeGreaterThan(1000);
  await show.send('undo');
  await expect(said(page)).not.toContainText(word);
  await settled(page);
  expect(differences(before, await pictureOf(page))).toBe(0);
});

test('nothing is drawn, and no frame asked for, while nothing moves', async ({ page, show }) => {
  await page.addInitScript(() => {
    const ask = window.requestAnimationFrame;
    window.framesAsked = 0;
    window.requestAnimationFrame = (then) => {
      window.framesAsked++;
      return ask(then);
    };
  });
  await openInPlay(page, show);
  const counts = () => page.evaluate(() => [window.stage.framesDrawn, window.framesAsked]);
  await show.send('wrong');
  await expect(said(page)).toContainText('Wrong');
  await settled(page);
  const moved = await counts();
  expect(moved[0]).toBeGreaterThan(1);
  await page.waitForTimeout(2500);
  expect(await counts()).toEqual(moved);
});

test('with reduced motion a ruling is one cut, and so is its leaving', async ({ page, show }) => {
  await show.send({ type: 'look', reducedMotion: true });
  const { word } = await openInPlay(page, show);
  const before = await figure(page, 'framesDrawn');
  await show.send('right');
  await expect.poll(() => wordsOn(page)).toContain(word);
  await settled(page);
  expect(await figure(page, 'framesDrawn')).toBe(before + 2);
});

test('the clock counts down by itself, and says when it is held', async ({ page, show }) => {
  await openInPlay(page, show);
  await show.playUntil(({ segment, awaiting }) => segment === 'alphabetics' && awaiting === 'guess');
  const seconds = async () => {
    const words = await wordsOn(page);
    return Number(words[words.findIndex((word) => word === 'SECONDS' || word === 'HELD') - 1]);
  };
  await expect.poll(seconds).toBeLessThan(29);
  const { clock } = await show.send('pause');
  await expect.poll(() => wordsOn(page)).toContain('CLOCK HELD');
  expect(await seconds()).toBe(Math.ceil(clock.remainingMs / 1000));
});

test('textures do not pile up from game to game', async ({ page, show }) => {
  await page.goto(show.screens.stage);
  const counts = [];
  for (let game = 0; game < 4; game++) {
    await show.send(START);
    await show.playUntil(({ segment }) => segment === 'over');
    await caughtUp(page, show);
    counts.push(await figure(page, 'textures'));
  }
  expect(counts[0]).toBeGreaterThan(5);
  expect(new Set(counts).size).toBe(1);
});

test("the winner's name lights on a small canvas, and clears", async ({ page, show }) => {
  await show.send({ type: 'buzz-in', on: true });
  await page.goto(show.screens.stage);
  await show.send('arm');
  await expect(said(page)).toContainText('Buzzers open');
  const redness = async () => pixelAt(await pictureOf(page), 300, 100)[0];
  await show.send({ type: 'buzz', seat: 'p3' });
  await expect.poll(redness).toBeGreaterThan(230);
  const { width, height } = await page.locator('canvas.sign.lit').boundingBox();
  expect(width * height).toBeLessThan((960 * 540) / 10);
  await show.send('clear');
  await expect.poll(redness).toBeLessThan(120);
});

test('blackout is black all over, the test card shows, and both give the picture back', async ({
  page,
  show,
}) => {
  await openInPlay(page, show);
  const before = await pictureOf(page);
  await show.send({ type: 'blackout', on: true });
  await expect
    .poll(async () => (await pictureOf(page)).data.every((value, i) => value === (i % 4 === 3 ? 255 : 0)))
    .toBe(true);
  await show.send({ type: 'blackout', on: false });
  await show.send({ type: 'test-card', on: true });
  await expect.poll(async () => pixelAt(await pictureOf(page), 290, 150)).toEqual([255, 255, 0, 255]);
  await show.send({ type: 'test-card', on: false });
  await expect.poll(async () => differences(before, await pictureOf(page))).toBe(0);
});

test('the stream is see-through, or the key colour, above its lower thirds', async ({ page, show }) => {
  const { word } = await openInPlay(page, show);
  await page.goto(show.screens.stream);
  await settled(page);
  const sky = async () => pixelAt(await pictureOf(page), 480, 200);
  expect((await sky())[3]).toBe(255);

  await show.send({ type: 'look', stream: 'transparent' });
  await expect.poll(sky).toEqual([0, 0, 0, 0]);
  const picture = await pictureOf(page);
  const alphas = picture.data.filter((_, i) => i % 4 === 3);
  expect(pixelAt(picture, 480, 460)[3]).toBe(255);
  // OBS darkens half-transparent pixels, so only the plates' edges may have any.
  expect(alphas.filter((alpha) => alpha > 0 && alpha < 255).length / alphas.length).toBeLessThan(0.005);

  expect(await wordsOn(page)).not.toContain(word);
  await show.send({ type: 'look', stream: 'key', keyColour: '#ff00ff', tellViewers: true });
  await expect.poll(sky).toEqual([255, 0, 255, 255]);
  await expect.poll(() => wordsOn(page)).toContain(word);
});

test('a screen reader is told the scene', async ({ page, show }) => {
  await openInPlay(page, show);
  await expect(page.getByRole('status')).toContainText('Amara, Guesses');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
