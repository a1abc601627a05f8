import type { Seat, Team } from '../../wire/terms.ts';

export type OpeningScene =
  | { kind: 'introductions' }
  | { kind: 'how-to-play'; heading: string; lines: string[] }
  | {
      kind: 'toss-up';
      clues: string[];
      answer: string | null;
      lockedOut: Seat[];
      buzzed: Seat | null;
      winner: Team | null;
    };

declare module '../../wire/stage-view.ts' {
  interface Scenes {
    opening: OpeningScene;
  }
}
