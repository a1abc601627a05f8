import type { AnyMachineSnapshot, AnyStateMachine } from 'xstate';
import type { z } from 'zod';
import type { Book, GameCommand } from '../wire/commands.ts';
import type { Cue } from '../wire/cues.ts';
import type { Item, Kind } from '../wire/material.ts';
import type { GameRecord } from '../wire/results.ts';
import type { Field, RuleValues } from '../wire/setup.ts';
import type { BuzzJob, GameStatus, Pots } from '../wire/state.ts';
import type { Players, Team } from '../wire/terms.ts';

/** What a game can be told: a command, or one of the events that only the engine sends. */
export type Move =
  | Exclude<GameCommand, { type: 'start' | 'spare' }>
  | { type: 'timeUp' | 'spareAll' }
  | { type: 'spareWord'; word?: string };

/** The world of one step. A game reads it, and writes to `book` and `cues`. */
export interface Scope {
  /** Show-clock milliseconds. */
  readonly at: number;
  readonly players: Players;
  book: Book;
  cues: Cue[];
  /** Takes the next item from the hand that was dealt and journalled. */
  draw(kind: Kind): Item;
}

export interface Toss {
  /** The team that the host named. */
  first?: Team;
  /** The result of a random draw, for when the rules want one. */
  drawn: Team;
}

export interface RuleSet<Rules> {
  name: string;
  about: string;
  rules: Rules;
}

/** A game's rules. Everything here is pure. */
export interface Game<State, Rules extends RuleValues & { unit: string }> {
  charts: AnyStateMachine[];
  rulesSchema: z.ZodType<Rules>;
  fields: Field[];
  seats: Players;
  scoring: GameRecord['scoring'];
  /** How much of each kind to deal at the start. The engine tops up a kind that runs out. */
  hand: Partial<Record<Kind, number>>;

  begin(rules: Rules, toss: Toss, scope: Scope): State;
  /** Only for a move that one of the `running` charts can take. */
  step(state: State, move: Move, scope: Scope): State;
  running(state: State): AnyMachineSnapshot[];
  status(state: State, book: Book): GameStatus;
  pots(rules: Rules, book: Book): Partial<Pots>;
  /** When, on the show clock, `timeUp` is due. */
  deadline(state: State): number | null;
  buzzJob(state: State): BuzzJob | null;
  /** The letter that a spare word must begin with, when the engine has to find one. */
  spareLetter(state: State): string | null;
  record(state: State): Pick<GameRecord, 'outcome' | 'reign' | 'pots'>;
}
