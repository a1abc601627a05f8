import { expect, test } from 'vitest';
import { TOGETHER_MS } from '../../electron/server/buzzers/turn-jobs.ts';
import { openDesk, until, wait } from './desk.ts';

async function tossUp() {
  const desk = await openDesk();
  await desk.send('start');
  while (!(await desk.post({ type: 'toss-up' })).ok) await desk.send('next');
  expect(await desk.settle()).toMatchObject({ awaiting: 'buzz', buzzers: { armed: true } });
  return desk;
}

async function playUntil(reached, start = {}) {
  const desk = await openDesk();
  await desk.send({ type: 'start', first: 'a', ...start });
  return { desk, state: await desk.playUntil(reached) };
}
const alphabetics = ({ segment, awaiting }) => segment === 'alphabetics' && awaiting === 'guess';

test('a toss-up arms itself for the contestants, and a wrong answer re-arms the other', async () => {
  const desk = await tossUp();
  expect((await desk.buzz('p2')).buzzers.winner).toBeNull();
  expect(await desk.buzz('p1')).toMatchObject({ awaiting: 'guess', buzzers: { armed: false, winner: 'p1' } });
  expect((await desk.send('wrong')).buzzers).toEqual({ armed: true, winner: null });
  await until(() => [desk.panel().state, desk.line('p1').lamp]).toEqual(['rearmed', 'wrong']);
  expect((await desk.buzz('p1')).buzzers.winner).toBeNull();
  expect((await desk.buzz('p3')).buzzers.winner).toBe('p3');
  expect((await desk.send('right')).buzzers).toEqual({ armed: false, winner: null });
  expect(['p3', 'p4']).toContain((await desk.settle()).turn.guesser);
});

test('the next clue lets a locked-out contestant back in', async () => {
  const desk = await tossUp();
  await desk.buzz('p1');
  await desk.send('wrong');
  await desk.send('next');
  expect((await desk.buzz('p1')).buzzers.winner).toBe('p1');
});

test('whoever the host names is lit, and is lit again when the ruling is undone', async () => {
  const desk = await tossUp();
  expect((await desk.send({ type: 'buzzed', seat: 'p3' })).buzzers).toEqual({ armed: false, winner: 'p3' });
  await desk.send('wrong');
  expect((await desk.send('undo')).buzzers).toEqual({ armed: false, winner: 'p3' });
  await desk.send('void-buzz');
  await until(() => desk.host.feeds.race.open).toEqual(['p1', 'p3']);
});

test('voiding a toss-up buzz undoes it and opens the race again', async () => {
  const desk = await tossUp();
  await desk.buzz('p1');
  expect(await desk.send('void-buzz')).toMatchObject({
    awaiting: 'buzz',
    buzzers: { armed: true, winner: null },
  });
  expect((await desk.buzz('p3')).turn.guesser).toBe('p3');
});

test("the host can close the game's race and open it again", async () => {
  const desk = await tossUp();
  expect((await desk.send('clear')).buzzers.armed).toBe(false);
  await desk.send('arm');
  expect((await desk.buzz('p3')).awaiting).toBe('guess');
});

test('in the steal race the other team races for one try', async () => {
  const desk = await openDesk();
  await desk.send({ type: 'rules', format: 'super-password', rules: { stealRace: true } });
  await desk.send({ type: 'start', first: 'a' });
  await desk.play(...Array(5).fill(['right', 'wrong']).flat(), 'wrong');
  expect(await desk.settle()).toMatchObject({ awaiting: 'buzz', buzzers: { armed: true } });
  expect((await desk.buzz('p1')).buzzers.winner).toBeNull();
  expect(await desk.buzz('p4')).toMatchObject({ awaiting: 'solve', turn: { guesser: 'p4' } });
  expect((await desk.send('right')).score).toEqual({ a: 0, b: 200 });
});

test('"I have it" lights only the podium of whoever is up, until the ruling', async () => {
  const { desk, state } = await playUntil(({ awaiting }) => awaiting === 'guess');
  await desk.buzz('p3');
  expect((await desk.buzz(state.turn.guesser)).revision).toBe(state.revision);
  await until(() => desk.host.feeds.race.lit).toBe(state.turn.guesser);
  expect(desk.host.cues.filter(({ name }) => name === 'buzz')).toHaveLength(1);
  await desk.send('right');
  await until(() => [desk.host.feeds.race.lit, desk.line(state.turn.guesser).lamp]).toEqual([null, 'right']);
});

test('in Alphabetics both teammates pressing together pass one word, and the other team none', async () => {
  const { desk, state } = await playUntil(alphabetics);
  const { giver, guesser } = state.turn;
  const moves = async () => (await desk.state()).revision - state.revision;
  await desk.emulate('p3');
  expect(await moves()).toBe(0);
  await Promise.all([desk.emulate(giver), desk.emulate(guesser)]);
  expect(await moves()).toBe(1);
  await wait(TOGETHER_MS + 50);
  await desk.emulate(guesser);
  expect(await moves()).toBe(2);
});

test("a press on the heels of someone else's pass is for the same word, but HTTP is never debounced", async () => {
  const { desk, state } = await playUntil(alphabetics);
  await Promise.all([desk.host.send({ type: 'pass' }), desk.emulate(state.turn.guesser)]);
  expect((await desk.state()).revision).toBe(state.revision + 1);
  await desk.buzz(state.turn.guesser);
  expect((await desk.buzz(state.turn.giver)).revision).toBe(state.revision + 3);
});

test('a box bridged to HTTP can ask for teammates pressing together to pass one word', async () => {
  const { desk, state } = await playUntil(alphabetics);
  await Promise.all(
    Object.values(state.turn).map((seat) => desk.send({ type: 'buzz', seat, debounce: true })),
  );
  expect((await desk.state()).revision).toBe(state.revision + 1);
});

test('a press under the holding screen passes nothing', async () => {
  const { desk, state } = await playUntil(alphabetics);
  await desk.send('cover');
  expect((await desk.buzz(state.turn.guesser)).revision).toBe(state.revision);
});

test('a job that is switched off does nothing', async () => {
  const { desk, state } = await playUntil(alphabetics);
  await desk.send({ type: 'buzzer-job', job: 'pass', on: false });
  expect((await desk.buzz(state.turn.guesser)).revision).toBe(state.revision);
});

test("in Pass-Ackwords the guesser's button shows the given clues again", async () => {
  const { desk, state } = await playUntil(({ awaiting }) => awaiting === 'guess', {
    format: 'pass-ackwords',
  });
  await desk.buzz(state.turn.giver);
  expect((await desk.view('stage')).scene.reviewing).toBe(false);
  await desk.buzz(state.turn.guesser);
  expect((await desk.view('stage')).scene.reviewing).toBe(true);
});

test("a host's pad rules like the host's key", async () => {
  const { desk, state } = await playUntil(({ awaiting }) => awaiting === 'guess');
  await desk.emulate('wrong');
  expect((await desk.state()).cluesLeft).toBe(state.cluesLeft - 1);
});
