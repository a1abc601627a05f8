import type { Keys } from './keys.ts';
import type { Setup } from './setup.ts';
import type { Screen } from './terms.ts';

export interface Notice {
  id: string;
  level: 'info' | 'warning' | 'fault';
  text: string;
}

export const CHECK_AREAS = [
  'material',
  'displays',
  'renderer',
  'sound',
  'buzzers',
  'phones',
  'slides',
  'saving',
] as const;
export type CheckArea = (typeof CHECK_AREAS)[number];

/** One line of the preflight page. */
export type Check =
  | { ok: true; text: string }
  | {
      ok: false;
      text: string;
      remedy: string;
      /** A short wording for the Play page, when the host must know of it during a game. */
      onPlay?: string;
    };

export interface Addresses {
  /** Each opens its screen and grants no more. */
  screens: Record<Screen, string>;
  /** For windows on the host's own computer: these also pass on the host's keys and keyboard buzzers. */
  desk: Record<Screen, string>;
}

/**
 * What screens are told beside the game's view, by name: sent on joining and on each change.
 * A service adds its own feeds to this interface from its file in this folder.
 */
export interface Feeds {
  notices: Notice[];
  preflight: Partial<Record<CheckArea, Check>>;
  setup: Setup;
  /** The shared keys and every game's own. */
  keys: Keys;
  /** The demo show is playing itself. */
  demo: boolean;
  addresses: Addresses;
  /** How many pages show each screen. */
  connected: Record<Screen, number>;
}
