import type { Book, GameCommand } from '../wire/commands.ts';
import type { Desk } from '../wire/host-view.ts';
import type { Row, Secret } from '../wire/seat-view.ts';
import type { Picture } from '../wire/stage-view.ts';
import type { GameStatus } from '../wire/state.ts';
import type { Players, Seat, Team } from '../wire/terms.ts';

/** Something shown on request that does not move the game, so is no step. The next step ends it. */
export interface Aside {
  reviewing: boolean;
  spelling: number | null;
}

export interface Moment {
  players: Players;
  book: Book;
  status: GameStatus;
  aside: Aside | null;
  money(amount: number): string;
}

/** Who does what. A seat is sent `secret` only if it is among the `givers`. */
export interface Roles {
  /** Those giving now, or about to. */
  givers: Seat[];
  guessers: Seat[];
  secret: Secret | null;
  publicRows: Row[];
  teamOf(seat: Seat): Team;
}

export type Presented = Pick<Picture, 'scene' | 'caption' | 'bed'> & { desk: Desk };

/** Puts a game into words and pictures. */
export interface Presenter<State> {
  present(state: State, moment: Moment): Presented;
  roles(state: State, moment: Moment): Roles;
  /** Each team's pair, and what they play to. */
  lineup(state: State): { swapped: boolean; goal: number };
  /** What a command shows without moving the game, if it is that kind of command. */
  aside?(state: State, shown: Aside | null, command: GameCommand): Aside | undefined;
}

export function desk(parts: Pick<Desk, 'heading' | 'say' | 'upNext'> & Partial<Desk>): Desk {
  return { wordLabel: 'Password', word: null, answer: null, also: [], rows: [], buttons: [], ...parts };
}

export const plural = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;
