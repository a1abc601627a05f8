import { NIGHT_ENDS_AFTER_MS } from '../../../show/evening/tonight.ts';
import type { SeasonTable } from '../../../show/wire/evening.ts';
import type { LogLine } from '../../../show/wire/host-view.ts';
import type { GameRow, LogRow, PotRow, SeasonRow } from '../../../show/wire/reports.ts';
import type { GameRecord } from '../../../show/wire/results.ts';
import { CONTESTANT } from '../../../show/wire/seating.ts';
import { duration, iso, timeOfDay } from './time.ts';

export function latestNight(records: GameRecord[]): GameRecord[] {
  const first = records.findLastIndex(
    ({ startedAt }, index) =>
      startedAt - (records[index - 1]?.startedAt ?? Number.NEGATIVE_INFINITY) > NIGHT_ENDS_AFTER_MS,
  );
  return records.slice(first);
}

export function gameRow(record: GameRecord): GameRow {
  const { players, score, winnings, winner } = record;
  const teams = { a: `${players.p1} and ${players.p2}`, b: `${players.p3} and ${players.p4}` };
  return {
    id: record.id,
    started: iso(record.startedAt),
    game: record.gameName,
    outcome: record.outcome,
    left: players.p1,
    leftPartner: players.p2,
    right: players.p3,
    rightPartner: players.p4,
    scoredIn: record.scoring,
    leftScore: score.a,
    rightScore: score.b,
    // Money belongs to the contestant, cards to the team.
    winner: winner && (record.scoring !== 'cards' ? players[CONTESTANT[winner]] : teams[winner]),
    leftWinnings: winnings.a,
    rightWinnings: winnings.b,
    unit: record.unit,
  };
}

export function potRows({ id, startedAt, gameName, players, unit, pots }: GameRecord): PotRow[] {
  return pots.map(({ seat, ...event }) => ({
    id,
    started: iso(startedAt),
    game: gameName,
    ...event,
    player: seat && players[seat],
    unit,
  }));
}

export const seasonRows = ({ name: season, rows }: SeasonTable): SeasonRow[] =>
  rows.map(({ place, team, played, won }) => ({ season, place, name: team.people.join(), played, won }));

export function logRow({ wall, text, undone }: LogLine, startedAt: number): LogRow {
  const fromStartMs = wall - startedAt;
  return {
    time: iso(wall),
    timeOfDay: timeOfDay(wall),
    fromStart: duration(fromStartMs),
    fromStartMs,
    event: text,
    undone,
  };
}
