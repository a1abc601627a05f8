import { expect, test } from 'vitest';
import { openDesk, until } from './desk.ts';

const tallies = async (desk) => (await desk.view('host')).interruption.players.map(({ tally }) => tally);
const game = ({ revision: _, buzzers: __, ...state }) => state;

async function overAGame() {
  const desk = await openDesk();
  await desk.send({ type: 'start', first: 'a', players: { p1: 'Ana', p2: 'Ben', p3: 'Cleo', p4: 'Dev' } });
  await desk.settle();
  const behind = await desk.send({ type: 'buzz-in', on: true });
  await desk.send('arm');
  return { desk, behind };
}

test('the round keeps a tally for sixteen, and gives way to a game', async () => {
  const desk = await openDesk();
  const names = Array.from({ length: 16 }, (_, index) => `Guest ${index + 1}`);
  await desk.send({ type: 'buzz-in-players', names });
  await desk.send({ type: 'buzz-in', on: true });
  await desk.send('arm');
  await desk.buzz('b16');
  expect((await desk.send('buzz-in-wrong')).buzzers).toEqual({ armed: true, winner: null });
  expect((await desk.buzz('b16')).buzzers.winner).toBeNull();
  await desk.buzz('b7');
  await desk.host.send({ type: 'key', action: 'right' });
  const { players } = (await desk.view('stage')).scene;
  expect(players.filter(({ tally }) => tally)).toEqual([{ id: 'b7', seat: null, name: 'Guest 7', tally: 1 }]);
  await until(() => desk.line('b7').lamp).toBe('right');

  await desk.send({ type: 'start', first: 'a' });
  expect((await desk.view('host')).interruption.on).toBe(false);
});

test('its rulings, undo and log are its own, and the game behind comes back as it was', async () => {
  const { desk, behind } = await overAGame();
  const gameLog = await desk.get('/api/results/log.json?game=1');
  expect((await desk.post({ type: 'right' })).status).toBe(409);
  await desk.buzz('p3');
  await desk.send('wrong');
  await desk.buzz('p2');
  await desk.send('right');
  expect(await tallies(desk)).toEqual([0, 1, 0, 0]);
  await desk.send('undo');
  await desk.send('undo');
  expect((await desk.post({ type: 'undo' })).status).toBe(409);
  expect((await desk.post({ type: 'close' })).status).toBe(409);

  const { log } = await desk.get('/api/results/log.json?game=buzz-in');
  expect(log.filter(({ undone }) => undone).map(({ event }) => event)).toEqual([
    'Wrong: Cleo missed',
    'Right: a point to Ben',
  ]);
  expect(game(await desk.send({ type: 'buzz-in', on: false }))).toEqual(game(behind));
  expect(await desk.get('/api/results/log.json?game=1')).toEqual(gameLog);
});

test('an undone ruling lights its player again, so that the host can give the other', async () => {
  const { desk } = await overAGame();
  await desk.buzz('p2');
  await desk.send('buzz-in-wrong');
  expect((await desk.send('undo')).buzzers).toEqual({ armed: false, winner: 'p2' });
  expect((await desk.send('buzz-in-right')).buzzers).toEqual({ armed: false, winner: null });
  await desk.send('undo');
  expect((await desk.send('redo')).buzzers.winner).toBeNull();
  expect(await tallies(desk)).toEqual([0, 1, 0, 0]);
});

test('a corrected tally or name leaves the race as it is', async () => {
  const { desk } = await overAGame();
  await desk.buzz('p2');
  await desk.send({ type: 'buzz-in-tally', player: 'p1', tally: 4 });
  await desk.send({ type: 'correct', players: { p2: 'Benji' } });
  expect((await desk.send('undo')).buzzers.winner).toBe('p2');
});

test('it is still on after a restart, with its tallies and its undo', async () => {
  const { desk } = await overAGame();
  await desk.buzz('p4');
  await desk.send('right');
  await desk.close();
  const again = await openDesk({ dataDir: desk.dataDir });
  expect(await tallies(again)).toEqual([0, 0, 0, 1]);
  await again.send('undo');
  expect((await again.send('wrong')).buzzers).toEqual({ armed: true, winner: null });
  expect(await tallies(again)).toEqual([0, 0, 0, 0]);
});

test("it cannot start over the game's own race", async () => {
  const desk = await openDesk();
  await desk.send('start');
  await desk.send('toss-up');
  expect((await desk.send('next')).buzzers.armed).toBe(true);
  expect((await desk.post({ type: 'buzz-in', on: true })).status).toBe(409);
});
