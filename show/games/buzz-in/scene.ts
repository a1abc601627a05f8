import type { Racer } from '../../wire/buzzers.ts';

/** Up to sixteen players. Who has buzzed, and who is locked out, comes with the `race` feed. */
export interface BuzzInScene {
  kind: 'buzz-in';
  players: (Racer & { tally: number })[];
}

declare module '../../wire/stage-view.ts' {
  interface Scenes {
    buzzIn: BuzzInScene;
  }
}
