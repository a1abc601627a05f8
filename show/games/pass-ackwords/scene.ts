import type { Seat, Team } from '../../wire/terms.ts';

export type PassAckwordsScene =
  /** p1 and p3 sit side by side, each diagonally across from their partner. */
  | { kind: 'seating' }
  | {
      kind: 'card';
      number: number;
      phase: 'pick' | 'guess' | 'over';
      /** In the order given. */
      given: { clue: string; giver: Seat; guesser: Seat }[];
      /** Index into `given` of the clue being spelled out. */
      spelling: number | null;
      /** The given clues are to be shown again, large. */
      reviewing: boolean;
      /** The whole card, once it is over. */
      card: { answer: string; clues: string[] } | null;
      winner: Team | null;
    };

declare module '../../wire/stage-view.ts' {
  interface Scenes {
    passAckwords: PassAckwordsScene;
  }
}
