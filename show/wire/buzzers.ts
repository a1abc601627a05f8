import { SEATS, type Seat } from './terms.ts';

/** The four seats, then the guests' buzzers: `b5` to `b16`. */
export const PLAYERS = [...SEATS, ...Array.from({ length: 12 }, (_, index) => `b${index + 5}`)];

/** Someone with a buzzer. `id` is one of `PLAYERS`. */
export interface Racer {
  id: string;
  seat: Seat | null;
  name: string;
}

/** What every screen may know of the buzzers. */
export interface Race {
  /** A race is open. */
  armed: boolean;
  /** Whose press can win the open race. Empty unless it is armed. */
  open: string[];
  /** Stays set until the ruling, or until the race is cleared or armed again. */
  winner: Racer | null;
  /** The podium lit by "I have it". */
  lit: Seat | null;
  /** Those serving the short lock for a press before arming. */
  falseStarts: string[];
  /** Those out of this race after a wrong answer, and those whom the host has locked out. */
  lockedOut: string[];
  /** Only during a buzzer check: the seats whose phones have passed it. */
  checked?: string[];
}

declare module './feeds.ts' {
  interface Feeds {
    /** For the stage, the stream, the host and the seats. */
    race: Race;
  }
}
