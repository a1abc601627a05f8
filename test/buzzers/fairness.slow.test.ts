import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fairOrder } from '../../show/rounds/race/fair-order.ts';
import { PortClock } from '../../show/rounds/race/port-clock.ts';
import { SEATS } from '../../show/wire/terms.ts';
import { raceSimulator } from './race-simulator.ts';
import { seeded } from './seeded.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

const armed = { field: [...SEATS], armedAt: 0, out: [], barred: [], falseStarts: [], order: [] };

test.each(['linux', 'darwin', 'win32'])(
  'on %s none of 10,000 races, 2 to 10 ms apart across two ports with 50 ms stalls, goes to the later press',
  async (platform) => {
    const random = seeded(2024);
    const simulator = raceSimulator(platform, random);
    await simulator.buzzerCheck();
    const races = [];
    while (races.length < 10_000) races.push(await simulator.race(2 + random() * 8));

    expect(races.filter(({ player, first, tied }) => player !== first || tied)).toEqual([]);
    // The stalls are real: going by arrival would have got many of the same races wrong.
    expect(races.filter(({ firstToArrive, first }) => firstToArrive !== first).length).toBeGreaterThan(500);
  },
  180_000,
);

test('presses at the same instant on two ports are ties, and neither port is favoured', async () => {
  const simulator = raceSimulator('linux', seeded(7));
  await simulator.buzzerCheck();
  const races = [];
  while (races.length < 1000) races.push(await simulator.race(0));
  expect(races.every(({ tied }) => tied)).toBe(true);
  expect(Math.abs(races.filter(({ player }) => player === 'p1').length - 500)).toBeLessThan(50);
});

test('exact ties fall evenly over the seats', () => {
  const random = seeded(1);
  const wins = { p1: 0, p2: 0, p3: 0, p4: 0 };
  const presses = SEATS.map((player) => ({ player, at: 100, grain: 0 }));
  for (let race = 0; race < 10_000; race++) wins[fairOrder(armed, presses, random())[0].player]++;
  for (const seat of SEATS) expect(Math.abs(wins[seat] - 2500)).toBeLessThan(150);
});

test('someone who is locked out, or who has two buttons, gets no extra ticket in the draw', () => {
  const presses = ['p1', 'p2', 'p2', 'p3'].map((player) => ({ player, at: 100, grain: 1 }));
  const winner = (draw) => fairOrder({ ...armed, barred: ['p1'] }, presses, draw)[0].player;
  expect([0, 0.49, 0.5, 0.99].map(winner)).toEqual(['p2', 'p2', 'p3', 'p3']);
});

test('a tie is as wide as the coarser of the two devices', () => {
  const order = (grain) =>
    fairOrder(
      armed,
      [
        { player: 'p1', at: 100, grain: 0.5 },
        { player: 'p3', at: 103, grain },
      ],
      0.9,
    );
  expect(order(0.5)[0]).toEqual({ player: 'p1', at: 100, grain: 0.5 });
  expect(order(8)[0]).toMatchObject({ player: 'p3', tied: true });
});

test("a port's clock follows drift, and finds itself again after the laptop has slept", () => {
  const clock = new PortClock(false);
  const stamp = (delta, arrival) => clock.read(delta, arrival) + clock.offset;
  let now = 0;
  // An hour on a clock that loses 50 parts in a million, 180 ms in all.
  for (; now < 3_600_000; now += 1000) stamp(999.95, now);
  expect(now - stamp(999.95, now)).toBeLessThan(4);
  expect(stamp(1000, now + 600_000)).toBeCloseTo(now + 600_000);
});

test("on macOS a packet's repeated delta counts once, but evenly spaced messages all count", () => {
  const clock = new PortClock(true);
  const packet = [0, 500, 500, 500].map((delta, index) => clock.read(delta, index ? 500 : 0));
  expect(packet).toEqual([0, 500, 500, 500]);
  expect([1, 2, 3].map((step) => clock.read(0.5, 500 + step / 2))).toEqual([500.5, 501, 501.5]);
});
