import type { ByTeam, Format, Players, Seat, Team, Turn } from './terms.ts';

/** `idle`, `over`, or the name that a game gives to one of its rounds. */
export type Segment = string;
export type Awaiting = 'start' | 'next' | 'guess' | 'solve' | 'pick' | 'option' | 'buzz';

/** Amounts, by the names that the games give their pots. */
export type Pots = Record<string, number>;

/** As of the moment it was sent: a screen counts down from its own time of receipt. */
export interface ClockView {
  remainingMs: number;
  running: boolean;
}

/** The part of the state that a game decides. */
export interface GameStatus {
  segment: Segment;
  awaiting: Awaiting;
  round: number;
  stake: number;
  turn: Turn | null;
  word: string | null;
  cluesLeft: number | null;
  score: ByTeam<number>;
  winnings: ByTeam<number>;
  winner: Team | null;
}

/** What `GET /api/state` answers. */
export interface ApiState extends GameStatus {
  revision: number;
  format: Format;
  players: Players;
  pots: Pots;
  champion: { seat: Seat; wins: number } | null;
  clock: ClockView | null;
  paused: boolean;
  buzzers: { armed: boolean; winner: string | null };
  saved: boolean;
  rehearsal: boolean;
}

/** What the game wants from the buzzers just now. Everyone outside `seats` is locked out. */
export interface BuzzJob {
  /**
   * A `race` arms itself, and is won with the `buzzed` command; its winner then has to `answer`.
   * The host arms a `host-race`. `pass` and `review` send the command of that name.
   */
  job: 'race' | 'answer' | 'host-race' | 'pass' | 'review' | 'have-it';
  seats: string[];
  /** Those who have had their answer in this race. */
  out?: string[];
}
