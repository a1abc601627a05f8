import { expect, test } from 'vitest';
import { joinAs } from '../support/socket.ts';
import { inAlphabetics, withHandheld } from './handheld.ts';

const ORDERS = [
  ['key', 'tap'],
  ['tap', 'key'],
];

/** How many steps the work made or took back. */
async function steps(show, work) {
  const before = show.revision();
  await work();
  return show.revision() - before;
}

async function both(show, [first, second], [one, other], apartMs) {
  show.wait(2000);
  return steps(show, async () => {
    await show[first](one);
    show.wait(apartMs);
    await show[second](other);
  });
}

test.each(ORDERS)('a %s and then a %s count once, even if they disagree', async (...order) => {
  const show = await inAlphabetics();
  for (const [apartMs, ...actions] of [
    [0, 'right', 'right'],
    [900, 'right', 'right'],
    [500, 'right', 'wrong'],
    [500, 'wrong', 'right'],
    [500, 'pass', 'wrong'],
    [500, 'right', 'gesture'],
    [600, 'undo', 'undo'],
  ])
    expect(await both(show, order, actions, apartMs), `${actions} after ${apartMs}`).toBe(1);
  expect(await both(show, order, ['right', 'right'], 1000)).toBe(2);
});

test.each(ORDERS)('Next by %s and then by %s goes on once, and so does Pause', async (...order) => {
  const show = await withHandheld();
  expect(await both(show, order, ['next', 'next'], 600)).toBe(1);
  expect(await both(show, order, ['next', 'next'], 600)).toBe(1);
  await both(show, order, ['pause', 'pause'], 600);
  expect((await show.state()).paused).toBe(true);
});

test('the one who came second is told, and their double press is passed over too', async () => {
  const show = await inAlphabetics();
  await show.key('right');
  expect((await show.tap('wrong')).error).toMatch(/counted once/);
  show.wait(2000);
  await show.tap('right');
  const late = await steps(show, async () => {
    for (const ms of [900, 200]) {
      show.wait(ms);
      await show.key('right');
    }
  });
  expect(late).toBe(0);
  expect(JSON.stringify(await show.get('/api/notices'))).toMatch(/presenter was just ahead/);
});

test('the other device may undo a ruling at once, and rule again', async () => {
  const show = await inAlphabetics();
  await show.key('right');
  expect(await steps(show, () => show.tap('undo').then(() => show.tap('wrong')))).toBe(2);
});

test("a remote control's ruling, the Start button and a second handheld are not repeated", async () => {
  const show = await withHandheld();
  const [desk, tablet] = [await joinAs(show.screens.host), await joinAs(show.screens.presenter)];
  await desk.send({ type: 'start' });
  expect((await show.tap('next')).error).toMatch(/counted once/);
  await show.play('wrong');
  expect((await show.tap('wrong')).error).toMatch(/counted once/);
  show.wait(2000);
  expect(await steps(show, () => tablet.send(show.tapOn('wrong')).then(() => show.tap('wrong')))).toBe(1);
});

test('one handheld rules as fast as the desk can, but a double tap counts once', async () => {
  const show = await inAlphabetics();
  const tapAfter = (...gaps) =>
    steps(show, async () => {
      for (const ms of gaps) {
        show.wait(ms);
        await show.tap('right');
      }
    });
  expect(await tapAfter(400, 400, 400, 400)).toBe(4);
  expect(await tapAfter(400, 150)).toBe(1);
});

test('a late tap does not land on the next word, however late, though a late pause still pauses', async () => {
  const show = await inAlphabetics();
  const [right, pause] = [show.tapOn('right'), show.tapOn('pause')];
  await show.key('right');
  show.wait(5000);
  expect((await show.handheld.send(right)).error).toMatch(/moved on/);
  await show.handheld.send(pause);
  expect(await show.state()).toMatchObject({ cluesLeft: 24, paused: true });
});

test('a tap that was meant to take a cover down does not go on with the game', async () => {
  const show = await withHandheld();
  for (const command of ['start', 'cover']) await show.send(command);
  const uncover = show.tapOn('next');
  await show.send({ type: 'cover', cover: null });
  expect(await steps(show, () => show.handheld.send(uncover))).toBe(0);
});

test('right just after a time-out goes to the word that was in play', async () => {
  const show = await inAlphabetics(1);
  await new Promise((resolve) =>
    show.parts.events.once('cues', () => resolve(show.parts.send({ type: 'pause' }))),
  );
  await show.tap('right');
  const { tiles } = (await show.view('stage')).scene;
  expect(tiles.slice(0, 2).map(({ state }) => state)).toEqual(['right', 'current']);
});

test("a run of Next stops before a rematch, and the desk's warning is not the presenter's", async () => {
  const show = await withHandheld();
  await show.send('start');
  await show.playUntil(({ segment }) => segment === 'over');
  await show.key('next');
  for (const ms of [3000, 500]) {
    show.wait(ms);
    expect((await show.tap('next')).error).toMatch(/rematch/);
  }
  show.wait(1000);
  await show.tap('next');
  expect((await show.state()).segment).not.toBe('over');
});

test('plain commands play a whole game, and a stale or doubled one is refused', async () => {
  const show = await withHandheld();
  const send = (type) => show.handheld.send({ type, revision: show.revision() });
  await send('start');
  expect((await show.handheld.send({ type: 'next', revision: 0 })).error).toMatch(/stale/);
  await show.handheld.send({ type: 'next' });
  expect((await show.handheld.send({ type: 'next' })).error).toMatch(/double/);
  while (show.handheld.view.awaiting !== 'start')
    expect(await send(show.handheld.view.awaiting === 'next' ? 'next' : 'right')).not.toHaveProperty('error');
  expect((await show.state()).winner).not.toBeNull();
  expect((await send('start')).error).toMatch(/rematch/);
  expect(await steps(show, () => send('undo'))).toBe(1);
});
