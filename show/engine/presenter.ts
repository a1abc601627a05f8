import type { Message, MessageValue, Money, Say } from '../wire/catalogue.ts';
import type { Command } from '../wire/commands.ts';
import type { Desk } from '../wire/host-view.ts';
import type { Action } from '../wire/keys.ts';
import type { Item } from '../wire/material.ts';
import type { Row, Secret } from '../wire/seat-view.ts';
import type { Picture, Scene } from '../wire/stage-view.ts';
import type { GameStatus, Segment } from '../wire/state.ts';
import type { Players, Seat, Team } from '../wire/terms.ts';
import type { Book, GameRules, Rules } from './game.ts';

/** Something shown on request that does not move the game, so is no step. The next step ends it. */
export type Aside = object;

export interface Moment {
  players: Players;
  book: Book;
  status: GameStatus;
  aside: Aside | null;
  /** Once the game is over, whether the one that is chosen next carries on its pots, and who is in it again. */
  sequel?: { samePots: boolean; returning: Seat[] };
  /** The names of the prizes that stand in for pots. */
  prizes: Partial<Record<string, string>>;
  /** Both names, if this game's teams win together. */
  pairOf(team: Team): string[] | null;
  money(amount: number): Money;
  /** The game pays nobody, so no line may speak of paying. */
  inPoints: boolean;
  /** For the few scenes that carry words of their own. */
  say: Say;
}

/** Who does what. A seat is sent `secret` only if it is among the `givers`. */
export interface Roles {
  /** Those giving now, or about to. */
  givers: Seat[];
  guessers: Seat[];
  secret: (Omit<Secret, 'label'> & { label: Message }) | null;
  publicRows: Row[];
  teamOf(seat: Seat): Team;
  /** What a seat is told while nobody gives or guesses, if there is more to say than "stand by". */
  between?(seat: Seat): Call | undefined;
}

/** What the room reads, what the host says, and what the host is told comes next. */
export type Lines = [caption: Message | null, say: Message | null, upNext: Message];

export interface Presented extends Pick<Picture, 'scene' | 'bed'> {
  heading: Message;
  lines: Lines;
  desk?: Partial<Pick<Desk, 'word' | 'answer' | 'also' | 'rows' | 'forAnswer'>> & {
    wordLabel?: Message;
    answerLabel?: Message;
    /** In order. They keep their places while they cannot be used. */
    buttons?: { action: Action; label: Message | string }[];
  };
}

/** What a seat is told when it is that person's turn. */
export type Call = [headline: Message, hint: Message | null];

/** An answer that the audience can guess along with the players. */
export interface PlayAlong {
  item: Item;
  ask: Message;
  /** From 1, and 0 while there is none. Each person has one guess on each. */
  hint: number;
  /** Those that the stage shows in words. */
  hints: string[];
  nameOf(hint: number): Message;
  /** What a right guess earns now. */
  points: number;
  shown: boolean;
}

/** Puts a game into messages and scenes. */
export interface Presenter<State> {
  present(state: State, moment: Moment): Presented;
  roles(state: State, moment: Moment): Roles;
  /** What is asked of the giver or guesser whose turn it is, if it is more than a guess. */
  call(moment: Moment, seat: Seat, state: State): Call | undefined;
  playAlong(state: State): PlayAlong | null;
  /** Each team's pair, and what they play to. */
  lineup(state: State): { swapped: boolean; goal: number };
  /** What swapping all the material in play is called. */
  spareAll(segment: Segment): Message;
  /** The board as lines of text, for a game in a chat. It is given only what the stage is. */
  boardLines(scene: Scene): MessageValue[];
  /** What a guess is at, for the log, if that is not the word in play. */
  target?(status: GameStatus): string | undefined;
  /** What a command shows without moving the game, if it is that kind of command. */
  aside?(state: State, shown: Aside | null, command: Command): Aside | undefined;
}

/** All that the show knows of a game. Its scenes and its kinds of material register apart, for the pages. */
export interface GameDefinition<State = unknown, R extends Rules = Rules> extends GameRules<State, R> {
  presenter: Presenter<State>;
}
