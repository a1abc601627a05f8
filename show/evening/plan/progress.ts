import { factsBetween } from '../../engine/journal/facts.ts';
import type { Cue, CueName } from '../../wire/cues.ts';
import type { Board } from '../../wire/evening.ts';
import { Refusal } from '../../wire/refusal.ts';
import type { GameRecord } from '../../wire/results.ts';
import { CONTESTANT, partnerOf } from '../../wire/seating.ts';
import { type Format, TEAMS } from '../../wire/terms.ts';
import {
  type Both,
  type Entry,
  type EntryId,
  type Evening,
  entriesOf,
  type Member,
  NOBODY,
  type Result,
  type TeamId,
  withEntry,
} from './evening.ts';
import { matchesOf } from './matches.ts';
import { winnerOf } from './table.ts';

/** A longer wait before a game was a break, and says nothing of the pace. */
const MOST_HANDOVER_MS = 3 * 60_000;

const BOARD_CUES: Partial<Record<Board, CueName>> = { finale: 'champion', table: 'reveal', season: 'reveal' };

/** The entries that are still to be shown or played. */
export function entriesDue(evening: Evening): (Entry & { id: EntryId })[] {
  const matches = matchesOf(evening);
  return entriesOf(evening).filter((entry) => {
    if (entry.done || entry.skipped) return false;
    if (entry.kind === 'game') return matches.some(({ id, state }) => id === entry.id && state === 'due');
    return entry.kind === 'slide' || entry.board !== 'season' || evening.season !== '';
  });
}

/** What Next does between games. A game is announced `up-next` before its `start`. */
export type Coming = { beat: 'table' } | { beat: 'up-next' | 'start' | 'entry'; entry: EntryId };

export function comingNext(evening: Evening): Coming | null {
  const latest = matchesOf(evening).find(({ id }) => id === evening.latest);
  if (evening.at.beat === 'game' && latest && !latest.friendly && !winnerOf(evening))
    return { beat: 'table' };
  const [entry] = entriesDue(evening);
  if (!entry) return null;
  if (entry.kind !== 'game') return { beat: 'entry', entry: entry.id };
  return { beat: evening.at.beat === 'waiting' ? 'start' : 'up-next', entry: entry.id };
}

/** Marks everything up to this entry as done. Walkovers are then fixed, whoever turns up later. */
function reach(evening: Evening, id: EntryId): Evening {
  return evening.order.slice(0, evening.order.indexOf(id) + 1).reduce((so, each) => {
    if (evening.entries[each]?.done) return so;
    const match = matchesOf(evening).find((one) => one.id === each && one.state === 'walkover');
    const teams = match?.teams.map((team) => team ?? NOBODY) as Both<TeamId>;
    return withEntry(so, each, {
      done: true,
      ...(match && { result: { teams, winner: match.winner, played: null } }),
    });
  }, evening);
}

export function advance(
  evening: Evening,
  since: number,
  startsClock: boolean,
): { evening: Evening; cues: Cue[] } {
  const coming = comingNext(evening);
  if (!coming || coming.beat === 'start')
    throw new Refusal(409, 'The evening is over. End it to play single games.');
  const running = { ...evening, startedAt: evening.startedAt ?? (startsClock ? since : null) };
  if (coming.beat === 'table')
    return { evening: { ...running, at: { beat: 'table', since } }, cues: [{ name: 'reveal' }] };
  if (coming.beat !== 'entry')
    return { evening: { ...running, at: { beat: 'waiting', since } }, cues: [{ name: 'introduce' }] };
  const entry = evening.entries[coming.entry];
  const cue = entry?.kind === 'board' ? BOARD_CUES[entry.board] : undefined;
  return {
    evening: { ...reach(running, coming.entry), at: { beat: 'entry', entry: coming.entry, since } },
    cues: cue ? [{ name: cue }] : [],
  };
}

/** With no `entry`, it is a single game that the evening waits for. */
export function withGameBegun(
  evening: Evening,
  entry: EntryId | undefined,
  format: Format,
  wall: number,
): Evening {
  const match = matchesOf(evening).find(({ id }) => id === entry);
  const at = { beat: 'game', since: wall } as const;
  if (!match) return { ...evening, at, latest: null };
  const handing = evening.at.beat !== 'entry' && evening.startedAt !== null;
  const handoverMs = handing ? Math.min(wall - evening.at.since, MOST_HANDOVER_MS) : 0;
  const played = {
    startedAt: wall,
    pairs: [[], []] as Both<Member[]>,
    lead: 0,
    ms: null,
    handoverMs,
    retires: false,
  };
  const result = { teams: match.teams as Both<TeamId>, winner: null, played };
  const begun = withEntry(reach(evening, match.id), match.id, { result, terms: { ...match.terms, format } });
  return { ...begun, at, latest: match.id, startedAt: evening.startedAt ?? wall };
}

/** Keeps the latest game's result true to its record, through corrections too. */
export function withRecord(
  evening: Evening,
  record: GameRecord,
  { swapped, goal, reigns }: { swapped: boolean; goal: number; reigns: boolean },
  wall: number,
): Evening {
  const id = evening.latest;
  const entry = id ? evening.entries[id] : undefined;
  const result = entry?.kind === 'game' ? entry.result : null;
  const waiting = { beat: 'waiting', since: wall } as const;
  if (!id || !result?.played)
    return record.outcome === 'abandoned' && evening.at.beat === 'game'
      ? { ...evening, at: waiting }
      : evening;

  const pairs = TEAMS.map((team) =>
    [CONTESTANT[team], partnerOf(team, swapped)].map((seat) => ({
      person: record.people[seat],
      name: record.players[seat],
    })),
  ) as Both<Member[]>;
  const playing = record.outcome === 'playing';
  const played = {
    ...result.played,
    pairs,
    lead: (record.score.a - record.score.b) / goal,
    ms: playing ? null : (result.played.ms ?? Math.max(0, wall - result.played.startedAt)),
    retires: record.reign !== null && !reigns,
  };
  const winner = record.winner && (record.winner === 'a' ? 0 : 1);
  const now: Result = { ...result, winner, played };
  // Most rulings change none of this, and what has been worked out from the evening then still holds.
  const followed = factsBetween(result, now).length ? withEntry(evening, id, { result: now }) : evening;
  if (record.outcome === 'abandoned')
    return withGameLost(evening.at.beat === 'game' ? { ...followed, at: waiting } : followed);
  return playing && evening.at.beat !== 'game' ? reopened(followed, id, wall) : followed;
}

/** The latest game cannot go on. Unless it has a winner, it is played again. */
export function withGameLost(evening: Evening): Evening {
  const match = matchesOf(evening).find(({ id }) => id === evening.latest);
  if (match?.state !== 'played' || match.winner !== null) return evening;
  const at = { beat: 'waiting', since: evening.at.since } as const;
  return { ...withEntry(evening, match.id, { done: false, result: null }), latest: null, at };
}

/** A correction has taken a win back, so what was shown after the game is ahead again. */
function reopened(evening: Evening, id: EntryId, since: number): Evening {
  return evening.order
    .slice(evening.order.indexOf(id) + 1)
    .reduce<Evening>((so, each) => withEntry(so, each, { done: false }), {
      ...evening,
      at: { beat: 'game', since },
    });
}
