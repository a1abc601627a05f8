import type { Seat, Team } from './terms.ts';

export const CUES = [
  'titles',
  'introduce',
  'ladder',
  'password',
  'clue',
  'reveal',
  'right',
  'wrong',
  'close',
  'illegal',
  'pass',
  'clock-start',
  'time-up',
  'buzz',
  'round-win',
  'round-lost',
  'swap',
  'pot',
  'pot-win',
  'game-win',
  'jackpot',
  'champion',
] as const;
export type CueName = (typeof CUES)[number];

/** These end a round or a game. */
export const OUTCOME_CUES: CueName[] = [
  'round-win',
  'round-lost',
  'pot-win',
  'jackpot',
  'champion',
  'game-win',
];

/** Something that has just happened, for sound, motion and lamps. Undo, redo and reloads carry none. */
export interface Cue {
  name: CueName;
  team?: Team;
  seat?: Seat;
}

/** The music that belongs under the current picture. */
export type Bed = 'theme' | 'think' | 'clock' | null;
