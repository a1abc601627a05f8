import { seatByName } from '../../show/evening/people.ts';

export const HOUR = 3_600_000;

/** Game records a minute apart. Each is a finished game that Ana won, but for what is given. */
export function records(...changes) {
  return changes.map((change, index) => {
    const players = { p1: 'Ana', p2: 'Ben', p3: 'Cleo', p4: 'Dev', ...change.players };
    return {
      id: index + 1,
      startedAt: Date.UTC(2026, 0, 1, 20) + index * 60_000,
      format: 'super-password',
      gameName: 'Super Password',
      unit: 'sats',
      scoring: 'money',
      round: 3,
      outcome: 'finished',
      score: { a: 1200, b: 200 },
      winnings: { a: 1200, b: 200 },
      winner: 'a',
      reign: null,
      pots: [],
      ...change,
      players,
      people: seatByName({}, players, change.people ?? {}),
    };
  });
}
