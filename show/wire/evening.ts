import * as z from 'zod';
import type { Billing, TableRow } from './boards.ts';
import { playerName } from './commands.ts';
import type { Counts } from './library.ts';
import type { Format, PersonId, Seat } from './terms.ts';

export const PLANS = ['knockout', 'round-robin', 'winner-stays-on', 'challengers'] as const;
export type Plan = (typeof PLANS)[number];

export const PLAN_NAMES: Record<Plan, string> = {
  knockout: 'Knockout',
  'round-robin': 'Round robin',
  'winner-stays-on': 'Winner stays on',
  challengers: 'Champion and challengers',
};

export const LENGTHS = ['quick', 'standard', 'full'] as const;
export type Length = (typeof LENGTHS)[number];

export const BOARDS = ['table', 'finale', 'season', 'closing'] as const;
export type Board = (typeof BOARDS)[number];

/** A round robin of 16 is 120 games. */
export const mostTeams = (plan: Plan): number => (plan === 'round-robin' ? 16 : 32);
export const MOST_ENTRIES = 250;
export const MOST_MINUTES = 720;

/** How one game is played. `without` names the parts of it that are left out. */
export interface Terms {
  format: Format;
  length: Length;
  without: string[];
}

const label = z.string().trim().max(60);
const id = z.string().max(60);
const players = z.array(playerName).min(1, 'a team needs a player').max(2, 'a team has two players at most');
const team = z.preprocess(
  (given) => (Array.isArray(given) ? { players: given } : given),
  z.object({ name: label.default(''), players }, { error: 'a team is a list of names, as in ["Ana","Ben"]' }),
);
export type NamedTeam = z.infer<typeof team>;

/** The fields of the evening's commands, given the names that the games use. */
export function eveningCommands(formats: string[], parts: string[]) {
  const terms = z
    .object({ format: z.enum(formats), length: z.enum(LENGTHS), without: z.array(z.enum(parts)).max(20) })
    .partial();
  const minutes = z.int().min(1).max(MOST_MINUTES).nullable().optional();
  const board = z.enum(BOARDS);
  const outlined = z.union([z.object({ game: terms }), z.object({ slide: id }), z.object({ board })]);
  return {
    evening: {
      plan: z.enum(PLANS),
      ...terms.shape,
      teams: z.array(team).min(2, 'an evening needs at least two teams'),
      panelists: z.array(playerName).length(2, 'name two panelists').optional(),
      /** What differs in the last game. */
      final: terms.optional(),
      minutes,
      season: label.optional(),
      /** An earlier evening's order, whose slides and boards are put in the same places. */
      outline: z.array(outlined).max(MOST_ENTRIES).optional(),
    },
    'end-evening': {},
    /** `length` is for every game that is left. */
    'change-evening': {
      length: terms.shape.length,
      minutes,
      season: label.optional(),
      restartClock: z.boolean().optional(),
    },
    latecomer: { players, name: label.optional() },
    'no-show': { players },
    substitute: { player: playerName, name: playerName },
    'rename-player': { player: playerName, name: playerName },
    'name-team': { player: playerName, name: label },
    'add-entry': {
      slide: id.optional(),
      board: board.optional(),
      /** A friendly between the teams of these two people. */
      between: z.array(playerName).length(2, 'name a player from each of two teams').optional(),
      before: id.nullable().optional(),
    },
    'move-entry': { entry: id, before: id.nullable() },
    'skip-entry': { entry: id.optional(), on: z.boolean().optional(), winner: z.literal([0, 1]).optional() },
    'remove-entry': { entry: id },
    /** `andLater` changes the games after it too, but for the last. */
    'change-entry': { entry: id, ...terms.shape, andLater: z.boolean().optional() },
  };
}

type Fields = ReturnType<typeof eveningCommands>;
export type EveningCommand<Type extends keyof Fields = keyof Fields> = {
  [T in Type]: { type: T } & Omit<z.infer<z.ZodObject<Fields[T]>>, 'type'>;
}[Type];

/** All that is needed to build an evening again. */
export type EveningPlan = Omit<EveningCommand<'evening'>, 'type'>;

export interface EntryRow {
  id: string;
  kind: 'game' | 'slide' | 'board';
  title: string;
  /** A `walkover` is a game that one side wins without playing. */
  state: 'done' | 'on' | 'next' | 'due' | 'skipped' | 'walkover';
  /** It is still ahead, and so can be moved. */
  ahead: boolean;
  minutes: number;
  slide?: string;
  game?: {
    sides: [string, string];
    /** Both teams are known. */
    known: boolean;
    winner: 0 | 1 | null;
    terms: Terms;
    friendly: boolean;
  };
}

/** The evening that is open, for the host's pages. */
export interface EveningFeed {
  plan: Plan;
  season: string;
  minutes: number | null;
  entries: EntryRow[];
  teams: (Billing & { out: boolean; played: number; won: number })[];
  panelists: string[];
  people: { id: PersonId; name: string; seat: Seat | null }[];
  /** How the winner is found. */
  rule: string;
  winner: string | null;
  /** What the games that are left may take. */
  needs: Partial<Counts>;
}

export interface SeasonTable {
  name: string;
  evenings: number;
  rows: TableRow[];
}

/** What an evening's games can be. */
export type EveningChoices = Record<
  Format,
  { lengths: Record<Length, string>; parts: Record<string, string> }
>;

/** What `preview-evening` answers. */
export interface EveningPreview {
  games: number;
  minutes: number;
  rule: string;
}

declare module './feeds.ts' {
  interface Feeds {
    /** Null while games are single. */
    evening: EveningFeed | null;
    /** The latest evening's, to use again. */
    eveningPlan: EveningPlan | null;
    eveningChoices: EveningChoices;
    seasons: SeasonTable[];
  }
}
