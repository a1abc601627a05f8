import type { ChampionRow } from '../../../show/wire/reports.ts';
import type { GameRecord } from '../../../show/wire/results.ts';
import { CONTESTANT } from '../../../show/wire/seating.ts';
import { type Format, otherTeam } from '../../../show/wire/terms.ts';
import type { ShowAccess } from '../parts.ts';
import { personKey } from './payouts.ts';
import { iso } from './time.ts';

interface Run {
  row: ChampionRow;
  lastGame: GameRecord['id'];
}

/** Each run as champion that has a win in game `since` or later, oldest first. */
export function reignsOf(
  records: GameRecord[],
  books: ReturnType<ShowAccess['books']>,
  since: number,
): ChampionRow[] {
  const runs: Run[] = [];
  const latest = new Map<Format, Run>();
  for (const { id, format, gameName, unit, startedAt, players, winner, reign } of records) {
    if (!reign || !winner) continue;
    const before = latest.get(format);
    const { name, wins, total } = reign;
    const now = { name, game: gameName, wins, total, unit, lastWin: iso(startedAt) };
    // By the count of wins, because a name can be corrected during a run.
    if (before && wins === before.row.wins + 1) {
      Object.assign(before, { row: { ...before.row, ...now }, lastGame: id });
    } else {
      const loser = players[CONTESTANT[otherTeam(winner)]];
      if (before && personKey(loser) === personKey(before.row.name)) before.row.status = 'beaten';
      const run: Run = { row: { ...now, firstWin: now.lastWin, status: 'retired' }, lastGame: id };
      runs.push(run);
      latest.set(format, run);
    }
    if (reign.retires) latest.delete(format);
  }
  for (const [format, { row }] of latest)
    if (books[format]?.champion?.wins === row.wins) row.status = 'reigning';
  return runs.filter(({ lastGame }) => lastGame >= since).map(({ row }) => row);
}
