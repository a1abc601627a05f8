import type { Bed, CueName } from './cues.ts';
import type { Team } from './terms.ts';

export type BedName = NonNullable<Bed>;
export type EffectName = CueName | `buzz-${Team}` | 'tick' | 'test-tone';
export type SoundName = BedName | EffectName;

export interface Levels {
  /** Faders, from 0 to 100. */
  music: number;
  effects: number;
  /** The music dips under each effect. */
  ducking: boolean;
  muted: boolean;
}

/** A producer's file that stands in for a built-in sound. */
export interface Replacement {
  fileName: string;
  seconds: number;
  /** SHA-256 of the stored copy. */
  digest: string;
  /** While there is one, the built-in sound plays. */
  fault: 'missing' | 'damaged' | null;
}

/** What a window that could play tells the server. */
export interface SoundReport {
  /** The browser lets it make sound. */
  ready: boolean;
  /** Output devices by name, since their ids change with the page's address. Null until they are wanted. */
  outputs: string[] | null;
  /** The chosen output that it could not use, if any. */
  lostOutput: string | null;
}

export interface SoundState {
  levels: Levels;
  /** Null is the system's default. */
  output: string | null;
  replacements: Partial<Record<SoundName, Replacement>>;
  /** Music started from the soundboard. It stands in for the game's until the next step. */
  audition: BedName | null;
  player: { screen: 'host' | 'stage'; outputs: string[] | null } | null;
}

declare module './feeds.ts' {
  interface Feeds {
    /** For the host and the stage. */
    sound: SoundState;
    /** The producer's files that were last replaced or taken out of use, latest first. */
    'earlier-sounds': Partial<Record<SoundName, Omit<Replacement, 'fault'>[]>>;
    /** To one window: whether it is the one that plays. */
    'sound-turn': boolean;
    /** To the window that plays: play an effect, stop those sounding, or report its outputs. */
    'sound-order': EffectName | 'stop' | 'find-outputs';
  }
}
