import { type PersonId, SEATS } from './terms.ts';

export const PRIVATE_SCREENS = [...SEATS, 'givers'] as const;
export type PrivateScreen = (typeof PRIVATE_SCREENS)[number];

/** Those that join by a code, and say whether they are awake. */
export const PHONE_SCREENS = [...PRIVATE_SCREENS, 'presenter'] as const;
export type PhoneScreen = (typeof PHONE_SCREENS)[number];

/** How often a private screen says what it shows. */
export const REPORT_MS = 1500;

/** What a private screen sends as `screen-report`. */
export interface ScreenReport {
  awake: boolean;
  /** The secret that it has drawn. */
  word: string | null;
}

export interface ScreenState {
  /** `asleep` is connected, but out of sight or silent. `word` has drawn the current secret. */
  link: 'none' | 'asleep' | 'connected' | 'word';
  /** There is a secret for this screen just now. */
  needsWord: boolean;
}

export interface Network {
  /** The adapter, as the system names it. */
  name: string;
  address: string;
}

export interface Joining {
  open: boolean;
  /** The likeliest first. Empty while phones may not join. */
  networks: Network[];
  /** The network address in `addresses`. Both are null while phones cannot join. */
  chosen: string | null;
  addresses: Record<PhoneScreen | 'waiting' | 'crowd', string> | null;
}

declare module './feeds.ts' {
  interface Feeds {
    joining: Joining;
    /** The givers read from paper, so no private screen is needed. */
    cueCards: boolean;
    /** Of the evening's people. One who is `away` has joined, and is not connected. */
    personPhones: Record<PersonId, 'here' | 'away' | 'none'>;
    /** To one page: whose phone it is. */
    me: PersonId;
    privateScreens: Record<PhoneScreen, ScreenState>;
  }
}
