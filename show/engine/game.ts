import type { AnyMachineSnapshot, AnyStateMachine } from 'xstate';
import type { z } from 'zod';
import type { Message } from '../wire/catalogue.ts';
import type { Command } from '../wire/commands.ts';
import type { Length } from '../wire/evening.ts';
import type { Desk, HostView } from '../wire/host-view.ts';
import type { Action, Key } from '../wire/keys.ts';
import type { Kind } from '../wire/material.ts';
import type { GameRecord } from '../wire/results.ts';
import type { Field, RuleValues } from '../wire/setup.ts';
import type { BuzzJob, GameStatus, Pots, Segment } from '../wire/state.ts';
import type { ByTeam, Format, PersonId, Players, Seat, Seated, Team } from '../wire/terms.ts';
import type { DealingScope } from './chart.ts';

export type Rules = RuleValues & { unit: string };

export interface RuleSet<R extends Rules = Rules> {
  name: string;
  /** What the room is shown, if the name is one to translate. */
  title?: Message;
  about: string;
  rules: R;
}

export interface Reign {
  person: PersonId;
  seat: Seat;
  /** As it was typed for their latest game. */
  name: string;
  wins: number;
  total: number;
  /** What this run has won in units other than its book's. */
  otherTotals?: { unit: string; total: number }[];
}

/** What one rule set carries from night to night. */
export interface Book {
  /** A pot is null or missing while it stands at its opening value. */
  pots: Record<string, number | null>;
  champion: Reign | null;
}

/** The world of one step. A game reads it, and writes to `book` and `cues`. */
export interface Scope extends DealingScope {
  readonly people: Seated;
  readonly players: Players;
  /** Its champion is null unless they are a contestant in this game. */
  book: Book;
  /** By pot. One that is a named prize pays no money, and does not grow. */
  readonly prizes: Partial<Record<string, string>>;
}

/** What an evening asks of one of its games. */
export interface Tailoring {
  length: Length;
  /** Those of the `optionalParts` that are left out. */
  without: string[];
  /** Partners are not swapped. */
  teamsStay: boolean;
  /** The room has yet to be told how to play. */
  explain: boolean;
}

export interface Toss {
  /** The team that the host named. */
  first?: Team;
  /** The result of a random draw, for when the rules want one. */
  drawn: Team;
}

/** What a line of the log can tell of. The turn and its `target` are as they were before the step. */
export interface Happening {
  players: Players;
  giver: string;
  guesser: string;
  target: string;
  /** Where the step has led: the new heading, or else the new caption. */
  arrival(): string;
  rows(): Desk['rows'];
}

export interface CommandRule {
  fields?: z.ZodRawShape;
  /** Without one, the log says where the step has led. */
  log?(happening: Happening, command: Command): string;
  /** Why it is refused while a guess is awaited. */
  only?: string;
}

/** The commands and keys that a game or a shared round adds to those that all games have. */
export interface Controls {
  commands: Record<string, CommandRule>;
  /** A key is on offer whenever its command is possible. */
  keys: Record<Action, Key & { command: Command; label?: string }>;
}

export const joinControls = (...all: Controls[]): Controls => ({
  commands: Object.assign({}, ...all.map(({ commands }) => commands)),
  keys: Object.assign({}, ...all.map(({ keys }) => keys)),
});

/** How long a plausible host waits, and what they do then. */
export type DemoMove = [waitMs: number, command: Command];

/**
 * A game's rules. Everything here is pure. Beside its commands, a game's charts are sent `timeUp`,
 * and `spareAll` or `spareWord` (with a `word`, if `spareSource` asked for one).
 */
export interface GameRules<State, R extends Rules> extends Controls {
  ruleSets: Record<Format, RuleSet<R>>;
  rulesSchema: z.ZodType<R>;
  fields: Field[];
  seats: Players;
  scoring: GameRecord['scoring'];
  potNames: Record<string, Message>;
  /** How much of each kind to deal at the start. A kind that runs out is topped up. */
  hand: Partial<Record<Kind, number>>;
  charts: AnyStateMachine[];
  /** For choosing what a sponsor presents. */
  roundNames: Record<Segment, string>;
  /** What an evening may leave out, each with its name for the host. */
  optionalParts: Record<string, string>;

  tailor(rules: R, tailoring: Tailoring): R;
  /** What each length means, for the host. */
  lengths(rules: R): Record<Length, string>;
  /** False if these rules have no champions, though the game can have. */
  crowns?(rules: R): boolean;

  begin(rules: R, toss: Toss, scope: Scope): State;
  /** Only for a move that one of the `running` charts can take. */
  step(state: State, move: Command, scope: Scope): State;
  running(state: State): AnyMachineSnapshot[];
  status(state: State, book: Book): GameStatus;
  record(state: State): Pick<GameRecord, 'outcome' | 'reign' | 'pots'>;
  pots(rules: R, book: Book): Pots;
  /** What is possible in these rules and pots, but probably a slip. */
  cautions?(rules: R, book: Book): string[];
  /** How far a win has got. It is null until the winner is announced. */
  winStage(state: State): 'announced' | 'bonus' | 'paid' | null;
  /** Sets the score once the charts no longer play for it. Who won does not change. */
  rescore(state: State, score: ByTeam<number>): State;
  /** The move that pays for the round in play, if the game is abandoned now. */
  payOut?(state: State): Command | null;
  buzzJob(state: State): BuzzJob | null;
  /** When, on the show clock, `timeUp` is due. */
  deadline?(state: State): number | null;
  /** Where a spare word must be found if the item has none of its own, or `all` if the word is the item. */
  spareSource?(state: State): { kind: Kind; letter: string } | 'all' | null;
  /** Why a shared command is refused while a guess is awaited. */
  refusals: Record<string, string>;
  /** Undefined leaves the move to the demo's own habits. */
  demoMove(view: HostView, chance: number): DemoMove | undefined;
}
