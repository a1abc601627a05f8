import type { Pots } from '../../wire/state.ts';
import type { Team } from '../../wire/terms.ts';

/** A place on the puzzle board. `word` is null until the room may see it. */
export interface Slot {
  word: string | null;
  /** `guessed` by `team`, `missed` by both, or `unplayed` and shown once the puzzle is over. */
  state: 'waiting' | 'current' | 'guessed' | 'missed' | 'unplayed';
  team: Team | null;
}

export interface Tile {
  letter: string;
  word: string | null;
  state: 'open' | 'current' | 'passed' | 'right' | 'lost' | 'missed';
}

export type PasswordScene =
  /** `round` counts from 1 and may pass the last rung, which then repeats. `won` is by round. */
  | {
      kind: 'ladder';
      rungs: number[];
      round: number;
      won: (Team | null)[];
      goal: number;
      pots: Partial<Pots>;
    }
  | {
      kind: 'puzzle';
      round: number;
      stake: number;
      slots: Slot[];
      phase: 'option' | 'password' | 'between' | 'solve' | 'steal' | 'solved' | 'dead';
      clues: number;
      cluesLeft: number;
      answer: string | null;
      winner: Team | null;
    }
  /** The podiums already show the new pairs. */
  | { kind: 'swap' }
  | {
      kind: 'cashword';
      phase: 'ready' | 'playing' | 'won' | 'lost';
      team: Team;
      pot: number;
      /** What the pot will be next time, once this attempt is over. */
      nextPot: number | null;
      clues: number;
      cluesLeft: number;
      word: string | null;
    }
  | {
      kind: 'alphabetics';
      phase: 'ready' | 'playing' | 'time-up' | 'jackpot' | 'finished';
      team: Team;
      tiles: Tile[];
      /** Both null when clues are not limited. */
      clues: number | null;
      cluesLeft: number | null;
      /** The clock's full length. */
      clockMs: number;
      jackpot: number;
      jackpotAlive: boolean;
      perWord: number;
      earned: number;
    }
  | {
      kind: 'champion';
      team: Team;
      name: string;
      wins: number;
      total: number;
      retires: boolean;
      /** The next game is another one, or has someone else in their seat. */
      sitsOut: boolean;
      pots: Partial<Pots>;
    };

declare module '../../wire/stage-view.ts' {
  interface Scenes {
    password: PasswordScene;
  }
}
