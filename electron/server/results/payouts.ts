import type { PayoutRow } from '../../../show/wire/reports.ts';
import type { GameRecord } from '../../../show/wire/results.ts';
import { CONTESTANT } from '../../../show/wire/seating.ts';
import { TEAMS } from '../../../show/wire/terms.ts';

/** "Ana  Díaz" and "ana díaz" are one person, typed twice. */
export const personKey = (name: string) => name.normalize('NFC').trim().replace(/\s+/g, ' ').toLowerCase();

/** One row for each person and unit, because dollars and satoshis cannot be added. */
export function payoutsOf(records: GameRecord[]): PayoutRow[] {
  const rows = new Map<string, PayoutRow>();
  for (const { scoring, players, winnings, winner, unit } of records) {
    if (scoring !== 'money') continue;
    for (const team of TEAMS) {
      const name = players[CONTESTANT[team]];
      const key = JSON.stringify([personKey(name), unit]);
      const row = rows.get(key) ?? { name, games: 0, wins: 0, amount: 0, unit };
      row.games++;
      row.wins += Number(winner === team);
      row.amount += winnings[team];
      rows.set(key, row);
    }
  }
  return [...rows.values()].sort((a, b) => a.unit.localeCompare(b.unit) || b.amount - a.amount);
}
