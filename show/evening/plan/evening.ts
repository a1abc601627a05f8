import type { Billing } from '../../wire/boards.ts';
import type { Board, Plan, Terms } from '../../wire/evening.ts';
import { MOST_ENTRIES } from '../../wire/evening.ts';
import { sameName } from '../../wire/names.ts';
import { Refusal } from '../../wire/refusal.ts';
import type { PersonId } from '../../wire/terms.ts';

export type TeamId = string;
export type EntryId = string;
export type Both<T> = [T, T];

export interface Member {
  person: PersonId;
  name: string;
}

export interface EveningTeam {
  name: string;
  /** One alone plays with a panelist, or borrows a partner. */
  members: Member[];
  /** They have not turned up, or have gone home. */
  out: boolean;
}

/** Who fills one side of a game. The `holder` is whoever has stayed on from the game before. */
export type Side = { team: TeamId } | { winnerOf: EntryId } | { holder: true };

/** The side of a game that has no team, and never will. */
export const NOBODY: TeamId = '';

export interface Played {
  startedAt: number;
  /** Who sat on each side. */
  pairs: Both<Member[]>;
  /** The first side's lead, as a share of the goal. */
  lead: number;
  /** Null until it has ended. */
  ms: number | null;
  /** How long the room waited for it. */
  handoverMs: number;
  /** The winner has had as many games as a champion may. */
  retires: boolean;
}

export interface Result {
  teams: Both<TeamId>;
  winner: 0 | 1 | null;
  /** Null for a walkover. */
  played: Played | null;
}

export interface GameEntry {
  kind: 'game';
  sides: Both<Side>;
  terms: Terms;
  /** It has no bearing on who wins the evening. */
  friendly: boolean;
  result: Result | null;
}

/** The entries that are `done` come before all the others. */
export type Entry = { done: boolean; skipped: boolean } & (
  | GameEntry
  | { kind: 'slide'; slide: string }
  | { kind: 'board'; board: Board }
);

/**
 * What the stage shows between games: the last `game`'s own picture, the `table` that follows it, an `entry`,
 * or what it shows while `waiting` for the next one.
 */
export type Beat = { since: number } & (
  | { beat: 'game' | 'table' | 'waiting' }
  | { beat: 'entry'; entry: EntryId }
);

/** It is part of the ledger, so undo, recovery and rehearsal cover it. */
export interface Evening {
  plan: Plan;
  /** For games that are added later. */
  terms: Terms;
  minutes: number | null;
  season: string;
  /** In the order that they were entered. The first holds the seat at the start, where winners stay on. */
  teams: Record<TeamId, EveningTeam>;
  panelists: Member[];
  order: EntryId[];
  entries: Record<EntryId, Entry>;
  /** How many entries there have ever been, so that no id is used twice. */
  added: number;
  at: Beat;
  /** The entry of the latest game, unless that was a single one. */
  latest: EntryId | null;
  startedAt: number | null;
}

export const FIRST_TEAM: TeamId = 't1';
export const AHEAD = { done: false, skipped: false };

/** Views are built after every ruling, and the evening seldom changes. */
export function oncePerEvening<T>(workOut: (evening: Evening) => T): (evening: Evening) => T {
  const known = new WeakMap<Evening, T>();
  return (evening) => {
    if (!known.has(evening)) known.set(evening, workOut(evening));
    return known.get(evening) as T;
  };
}

export const gameEntry = (sides: Both<Side>, terms: Terms, friendly = false): Entry => ({
  ...AHEAD,
  kind: 'game',
  sides,
  terms,
  friendly,
  result: null,
});

export const entriesOf = ({ order, entries }: Evening): (Entry & { id: EntryId })[] =>
  order.flatMap((id) => (entries[id] ? { ...entries[id], id } : []));

export function withEntry(evening: Evening, id: EntryId, change: Partial<Entry>): Evening {
  return {
    ...evening,
    entries: { ...evening.entries, [id]: { ...evening.entries[id], ...change } as Entry },
  };
}

/** With `before` null, the entry goes last. */
export function placed(evening: Evening, id: EntryId, before: EntryId | null): Evening {
  const others = evening.order.filter((each) => each !== id);
  return { ...evening, order: others.toSpliced(before ? others.indexOf(before) : others.length, 0, id) };
}

export const nextEntryId = ({ added }: Evening): EntryId => `e${added + 1}`;

export function inserted(evening: Evening, entry: Entry, before: EntryId | null): Evening {
  if (evening.order.length >= MOST_ENTRIES)
    throw new Refusal(409, `A running order has room for ${MOST_ENTRIES} entries.`);
  const id = nextEntryId(evening);
  return placed({ ...withEntry(evening, id, entry), added: evening.added + 1 }, id, before);
}

export function withTeam(evening: Evening, id: TeamId, change: Partial<EveningTeam>): Evening {
  const team = { name: '', members: [], out: false, ...evening.teams[id], ...change };
  return { ...evening, teams: { ...evening.teams, [id]: team } };
}

export const membersOf = ({ teams, panelists }: Evening): Member[] => [
  ...Object.values(teams).flatMap(({ members }) => members),
  ...panelists,
];

export const findTeam = ({ teams }: Evening, player: string): [TeamId, EveningTeam] | undefined =>
  Object.entries(teams).find(([, { members }]) => members.some(({ name }) => sameName(name, player)));

export function teamOfPlayer(evening: Evening, player: string): [TeamId, EveningTeam] {
  const found = findTeam(evening, player);
  if (!found) throw new Refusal(409, `${player} is in none of this evening's teams.`);
  return found;
}

export function billingOf({ teams }: Evening, id: TeamId): Billing {
  const { name = '', members = [] } = teams[id] ?? {};
  return { name, people: members.map((member) => member.name) };
}

/** For the host's pages and the log. */
export const billingInEnglish = ({ name, people }: Billing): string => name || people.join(' and ');
export const teamInEnglish = (evening: Evening, id: TeamId): string =>
  billingInEnglish(billingOf(evening, id));
