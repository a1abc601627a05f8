import { expect, test, vi } from 'vitest';
import { ALL_KEYS } from '../../show/games/definitions.ts';
import { openServer } from '../support/server.ts';
import { joinAs } from '../support/socket.ts';

/** The keys' own clock moves only when told to. */
async function atDesk() {
  const show = await openServer();
  let now = 0;
  vi.spyOn(show.parts, 'now').mockImplementation(() => now);
  await show.send({ type: 'start', first: 'a' });
  function press(action, afterMs = 0) {
    now += afterMs;
    return show.send({ type: 'key', action });
  }
  return { ...show, press };
}

async function inAlphabetics(seconds = 600) {
  const show = await atDesk();
  await show.send('abandon');
  await show.send({ type: 'rules', format: 'super-password', rules: { seconds } });
  await show.send('start');
  await show.playUntil(({ clock }) => clock !== null);
  return show;
}

const wall = async (show) => (await show.view('stage')).scene.tiles.slice(0, 3).map(({ state }) => state);

test('a double press rules once', async () => {
  const show = await atDesk();
  await show.settle();
  await show.press('right');
  expect((await show.press('right', 200)).awaiting).toBe('solve');
  expect((await show.press('right', 200)).score.a).toBe(200);
});

test('a quick key is no double press if another came between', async () => {
  const show = await atDesk();
  await show.settle();
  await show.press('wrong');
  await show.press('undo', 100);
  expect((await show.press('wrong', 100)).cluesLeft).toBe(3);
});

const told = async (show) => (await show.get('/api/notices')).notices.find(({ id }) => id === 'key')?.text;

test('every key that can do nothing says why, until one works', async () => {
  const show = await atDesk();
  const { offers } = await show.view('host');
  for (const [action, { cap }] of Object.entries(ALL_KEYS).filter(([action]) => !offers[action])) {
    expect((await show.press(action)).revision).toBe(1);
    expect(await told(show)).toContain(`${cap} did nothing. `);
  }
  await show.press('next');
  expect(await told(show)).toBeUndefined();
});

test('behind the holding screen no key plays on, but a slip can be undone', async () => {
  const show = await atDesk();
  await show.settle();
  await show.send('wrong');
  const { revision } = await show.press('holding');
  for (const action of ['right', 'wrong', 'close', 'illegal', 'giveaway'])
    expect((await show.press(action)).revision).toBe(revision);
  expect(await told(show)).toMatch(/holding screen/);
  expect((await show.press('undo')).cluesLeft).toBe(4);
});

test("a run of Next stops at the champion's card, and a press after a rest starts the rematch", async () => {
  const show = await atDesk();
  await show.playUntil(({ segment }) => segment === 'over');
  for (const afterMs of [5000, 400, 900, 400])
    expect((await show.press('next', afterMs)).segment).toBe('over');
  expect(await told(show)).toMatch(/rematch/);
  expect((await show.press('next', 1000)).segment).toBe('puzzle');
});

test('once a challenger has been typed in, one press starts the game', async () => {
  const show = await atDesk();
  await show.playUntil(({ segment }) => segment === 'over');
  await show.send({ type: 'lineup', players: { p3: 'Zoe' } });
  expect((await show.press('next')).segment).toBe('puzzle');
});

test.each([
  ['super-password', 'cashword'],
  ['pass-ackwords', 'card'],
])('the spare key swaps the word in %s, where it is the whole %s', async (format, part) => {
  const show = await atDesk();
  await show.send('abandon');
  await show.send({ type: 'start', format });
  const { word } = await show.playUntil(({ segment, awaiting }) => segment === part && awaiting !== 'next');
  await show.press('spare');
  expect(await show.settle()).toMatchObject({ segment: part, word: expect.not.stringMatching(`^${word}$`) });
});

test('between games a buzz can be ruled on', async () => {
  const show = await openServer();
  await show.send('arm');
  await show.send({ type: 'buzz', seat: 'p3' });
  await expect.poll(async () => (await show.view('host')).offers.wrong?.command.type).toBe('rule-buzz');
  expect((await show.send({ type: 'key', action: 'wrong' })).buzzers).toEqual({ armed: true, winner: null });
});

test.each(['right', 'illegal', 'giveaway', 'close', 'pass'])(
  '%s just after a pass does not land on the next word',
  async (action) => {
    const show = await inAlphabetics();
    const passed = await show.send('pass');
    expect((await show.press(action, 700)).revision).toBe(passed.revision);
    expect((await show.press(action, 200)).revision).toBe(passed.revision + 1);
  },
);

test('wrong just after a pass counts the clue, once', async () => {
  const show = await inAlphabetics();
  await show.send('pass');
  await show.press('wrong', 100);
  expect((await show.press('wrong', 500)).cluesLeft).toBe(24);
  expect((await show.view('host')).log.at(-1).text).toMatch(/Counted a clue/);
});

test('right just after a time-out goes to the word that was in play', async () => {
  const show = await inAlphabetics(1);
  await new Promise((resolve) =>
    show.parts.events.once('cues', () => resolve(show.parts.send({ type: 'pause' }))),
  );
  expect(await wall(show)).toEqual(['passed', 'current', 'open']);
  await show.press('right', 300);
  expect(await wall(show)).toEqual(['right', 'current', 'open']);
});

test("a window on the host's computer passes keys on, and nothing else", async () => {
  const show = await atDesk();
  const stage = await joinAs(show.desk.stage);
  await stage.send({ type: 'key', action: 'next' });
  expect((await stage.send({ type: 'abandon' })).error).toMatch(/may not/);
  expect((await show.state()).revision).toBe(2);
});

test('the holding screen holds the clock, and next brings both back without moving the game', async () => {
  const show = await inAlphabetics();
  const { revision, paused } = await show.press('holding');
  expect([paused, (await show.view('stage')).cover]).toEqual([true, 'holding']);
  expect(await show.press('next')).toMatchObject({ revision, paused: false });
});

test('a new game takes down the holding screen, and its hold on the clock with it', async () => {
  const show = await inAlphabetics();
  for (const command of ['cover', 'abandon']) await show.send(command);
  expect((await show.send('start')).paused).toBe(false);
  expect((await show.view('stage')).cover).toBeNull();
});

test('taking down the holding screen does not release a pause that the host made', async () => {
  const show = await inAlphabetics();
  for (const command of ['cover', 'pause']) await show.send(command);
  expect((await show.send({ type: 'cover', cover: null })).paused).toBe(true);
});

test("the givers' monitor is blank at each change of givers until the host confirms", async () => {
  const show = await atDesk();
  const shown = async () => (await show.view('givers')).secret?.word ?? null;
  const { word } = await show.settle();
  expect(await shown()).toBeNull();
  await show.press('monitor');
  expect(await shown()).toBe(word);
  const second = await show.playUntil(({ round, awaiting }) => round === 2 && awaiting === 'guess');
  expect(await shown()).toBeNull();
  await show.press('monitor', 1000);
  expect(await shown()).toBe(second.word);
  for (let count = 0; count < 4; count++) await show.send('undo');
  expect([(await show.state()).word, await shown()]).toEqual([word, null]);
});
