import type { Team } from '../../wire/terms.ts';

/** A place in the Lightning Round. `word` is null until the room may see it. */
export interface LightningSlot {
  word: string | null;
  state: 'waiting' | 'current' | 'right' | 'passed' | 'lost' | 'missed';
}

export type ClassicScene =
  | {
      kind: 'word';
      number: number;
      /** What each turn is worth, and whose it is. */
      turns: { value: number; team: Team }[];
      /** Index into `turns`: the one in play, or the one on which the word ended. */
      turn: number;
      /** Null until the word is over. */
      word: string | null;
      winner: Team | null;
    }
  | {
      kind: 'lightning';
      phase: 'ready' | 'playing' | 'time-up' | 'finished';
      team: Team;
      slots: LightningSlot[];
      /** The clock's full length. */
      clockMs: number;
      perWord: number;
    };

declare module '../../wire/stage-view.ts' {
  interface Scenes {
    classic: ClassicScene;
  }
}
