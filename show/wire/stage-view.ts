import type { Bed } from './cues.ts';
import type { Sponsor } from './production.ts';
import type { ClockView, Pots } from './state.ts';
import type { ByTeam, Scoring, Seat, Team, Turn } from './terms.ts';
import type { TypedLine } from './typed.ts';

export interface Person {
  seat: Seat;
  name: string;
}

export interface Podium {
  /** The contestant, then their partner. */
  people: [Person, Person];
  score: number;
  winnings: number;
  /** Games won by the returning champion, if this is their podium. */
  championWins: number | null;
}

/** Every scene, by the part of the show that it belongs to. Each game adds its own from its `scene.ts`. */
export interface Scenes {
  shared:
    | { kind: 'idle'; pots: Partial<Pots>; champion: { name: string; wins: number; total: number } | null }
    | { kind: 'titles' }
    | { kind: 'winner'; team: Team };
}

export type Scene = Scenes[keyof Scenes];

export type Cover = 'holding' | 'closing';

export const RULINGS = ['right', 'wrong', 'close', 'illegal', 'pass', 'time-up'] as const;

/** The part of the picture that a game decides. */
export interface Picture {
  scene: Scene;
  /** Null when no game is on. */
  podiums: ByTeam<Podium> | null;
  scoring: { in: Scoring; goal: number };
  /** While someone tries an answer or has buzzed, nobody gives: `giver` is then null. */
  turn: { giver: Turn['giver'] | null; guesser: Turn['guesser'] } | null;
  /** One public line for the back row: who is up, or what has just happened. */
  caption: string;
  /** The ruling whose result is being shown. One after which play goes on is only a cue. */
  ruling: (typeof RULINGS)[number] | null;
  bed: Bed;
}

/** What the stage and the stream are sent. It holds no unrevealed word, `homeWord` aside. */
export interface StageView extends Picture {
  revision: number;
  /** The name of the rule set. */
  gameName: string;
  unit: string;
  clock: ClockView | null;
  paused: boolean;
  /** Drawn in place of the scene. */
  cover: Cover | null;
  rehearsal: boolean;
  /** The latest typed clues and guesses, oldest first. */
  typed?: TypedLine[];
  /** The sponsor of the round in play. */
  presentedBy?: Sponsor;
  /** The two teams' own names, where an evening gives them any. */
  teamNames?: ByTeam<string>;
  /** The pair stay together and win together, whatever the game is scored in. */
  pairsWin?: boolean;
  /** The names of the prizes that the game on stage began with, by what wins them. */
  playingFor?: Partial<Record<string, string>>;
  /** "The password is…" for the house screen, and for the stream if the producer asks. */
  homeWord?: string | null;
}
