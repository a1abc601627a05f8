import { expect, test } from 'vitest';
import { latestNight } from '../../electron/server/results/rows.ts';
import { duration } from '../../electron/server/results/time.ts';
import { payoutsOf, reignsOf } from '../../show/evening/standings.ts';
import { HOUR, records } from './records.ts';

const reign = (name, wins, retires = false) => ({ name, wins, total: wins * 1000, retires });
const summary = (rows) => rows.map(({ name, wins, status }) => `${name} ${wins} ${status}`);

test('payouts add up by person across seats and spellings, and never across units', () => {
  const games = records({}, { players: { p1: 'Eli', p3: ' ANA' } }, { unit: '$' }, { scoring: 'cards' });
  expect(payoutsOf(games)).toEqual([
    { name: 'Ana', games: 1, wins: 1, amount: 1200, unit: '$' },
    { name: 'Cleo', games: 1, wins: 0, amount: 200, unit: '$' },
    { name: 'Ana', games: 2, wins: 1, amount: 1400, unit: 'sats' },
    { name: 'Eli', games: 1, wins: 1, amount: 1200, unit: 'sats' },
    { name: 'Cleo', games: 1, wins: 0, amount: 200, unit: 'sats' },
  ]);
});

test('a night runs past midnight and ends with a long break', () => {
  const at = (...hours) => records(...hours.map((hour) => ({ startedAt: hour * HOUR })));
  expect(latestNight(at(20, 21, 46, 47.5, 48.5)).map(({ id }) => id)).toEqual([3, 4, 5]);
  expect(latestNight(at(20, 21))).toHaveLength(2);
  expect(latestNight([])).toEqual([]);
});

test('each run as champion is one row, which says how it ended', () => {
  const games = records(
    { reign: reign('Anna', 1) },
    { format: 'password-plus-1979', reign: reign('Ana', 1) },
    { outcome: 'abandoned', winner: null },
    { reign: reign('Ana', 2) },
    { winner: 'b', reign: reign('Cleo', 1) },
    { winner: 'b', reign: reign('Cleo', 2, true) },
    { reign: reign('Ana', 1) },
    { players: { p1: 'Eli' }, reign: reign('Eli', 1) },
  );
  const books = {
    'super-password': { champion: { name: 'Eli', wins: 1 } },
    'password-plus-1979': { champion: null },
  };
  expect(summary(reignsOf(games, books, 0, String))).toEqual([
    'Ana 2 beaten',
    'Ana 1 retired',
    'Cleo 2 retired',
    'Ana 1 retired',
    'Eli 1 reigning',
  ]);
  expect(summary(reignsOf(games, books, 6, String))).toEqual([
    'Cleo 2 retired',
    'Ana 1 retired',
    'Eli 1 reigning',
  ]);
});

test.each([
  [0, '00:00:00.000'],
  [3_725_042, '01:02:05.042'],
  [90_000_000, '25:00:00.000'],
  [-1500, '-00:00:01.500'],
])('%i ms from the start is %s', (ms, text) => expect(duration(ms)).toBe(text));
