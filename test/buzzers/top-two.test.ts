import os from 'node:os';
import { expect, onTestFinished, test, vi } from 'vitest';
import { adapters } from '../support/networks.ts';
import { joinAs } from '../support/socket.ts';
import { key, openDesk, until } from './desk.ts';

const CAST = { p1: 'Ana', p2: 'Ben', p3: 'Cleo', p4: 'Dev' };
const PLACES = ['p1', 'p2', 'p3', 'p4', 'b5', 'b6'];
const NAMES = ['', '', '', '', 'Esi', 'Finn'];

/** Six players, with the keys F1 to F6. */
async function quiz(tallies, { names = NAMES, champion = false } = {}) {
  const desk = await openDesk();
  await desk.send({ type: 'lineup', players: CAST });
  for (const [index, id] of PLACES.entries()) await desk.assign(id, key(`F${index + 1}`));
  if (champion) {
    await desk.send({ type: 'start', first: 'a' });
    await desk.playUntil(({ segment }) => segment === 'over');
  }
  await desk.send({ type: 'buzz-in-players', names, tallies });
  await desk.send({ type: 'buzz-in', on: true });
  return desk;
}
const seats = (desk) => () =>
  desk
    .panel()
    .players.slice(0, 4)
    .map(({ name, buttons }) => `${name} ${buttons[0].control}`)
    .join(', ');

test.each([
  ['two guests', [0, 0, 0, 0, 2, 1], 'Esi F5, Ben F2, Finn F6, Dev F4'],
  ['a panelist and a contestant', [1, 2, 0, 0, 0, 0], 'Ben F2, Cleo F3, Ana F1, Dev F4'],
  ['a guest and a contestant', [1, 0, 0, 0, 0, 2], 'Finn F6, Ben F2, Ana F1, Dev F4'],
])('%s are seated with their own buzzers, and a second click changes nothing', async (_, tallies, seated) => {
  const desk = await quiz(tallies);
  for (const command of ['seat-top-two', 'seat-top-two', 'start']) {
    await desk.send(command);
    await until(seats(desk)).toBe(seated);
  }
});

test.each([
  ['is not among the best', [0, 0, 0, 0, 2, 1]],
  ['has the most points', [3, 0, 0, 0, 2, 1]],
])('a champion who %s keeps a seat, and the best of the rest is the challenger', async (_, tallies) => {
  const desk = await quiz(tallies, { champion: true });
  await until(() => desk.panel().topTwo).toEqual({ champion: 'Ana', names: ['Esi'] });
  await desk.send('seat-top-two');
  expect(await desk.send('start')).toMatchObject({ champion: { seat: 'p1', wins: 1 } });
  await until(seats(desk)).toBe('Ana F1, Ben F2, Esi F5, Dev F4');
});

test("someone who played under their own name on a seat's phone takes it along", async () => {
  const networks = vi.spyOn(os, 'networkInterfaces').mockReturnValue(adapters({ wlan0: '192.0.2.10' }));
  onTestFinished(() => networks.mockRestore());
  const desk = await quiz([0, 2, 0, 1], { names: ['', 'Gus', '', ''] });
  await desk.send({ type: 'phones', on: true });
  await until(() => desk.host.feeds.joining.addresses).toBeTruthy();
  const codes = ['p2', 'p4'].map((seat) => new URL(desk.host.feeds.joining.addresses[seat]));
  const scan = async ({ pathname, search }) => (await joinAs(desk.url + pathname + search)).view;
  for (const code of codes) await scan(code);
  await desk.send('seat-top-two');
  await desk.send('start');
  expect(await Promise.all(codes.map(scan))).toMatchObject([
    { seat: 'p1', name: 'Gus' },
    { seat: 'p3', name: 'Dev' },
  ]);
  await until(seats(desk)).toBe('Gus F2, Ben F1, Dev F4, Cleo F3');
});

test('it is refused while the tallies are level, and in a game', async () => {
  const desk = await quiz([0, 0, 0, 1, 2, 1]);
  await expect(desk.send('seat-top-two')).rejects.toThrow(/409 The tallies are level/);
  await desk.send({ type: 'buzz-in-tally', player: 'b6', tally: 0 });
  await desk.send('start');
  await expect(desk.send('seat-top-two')).rejects.toThrow(/409 A game is on/);
});
