import { type PersonId, type Screen, SEATS } from './terms.ts';

export const PRIVATE_SCREENS = [...SEATS, 'givers'] as const;
export type PrivateScreen = (typeof PRIVATE_SCREENS)[number];

/** Those that join by a code, and say whether they are awake. */
export const PHONE_SCREENS = [...PRIVATE_SCREENS, 'presenter'] as const;
export type PhoneScreen = (typeof PHONE_SCREENS)[number];

/** Those that the guest port serves, and whose addresses carry the public URL. */
export const GUEST_SCREENS = [...SEATS, 'waiting', 'crowd', 'presenter'] as const;
export type GuestScreen = (typeof GUEST_SCREENS)[number];
export const isGuestScreen = (screen: Screen): screen is GuestScreen =>
  (GUEST_SCREENS as readonly Screen[]).includes(screen);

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
  /** This computer's address on the phones' network, or null while they cannot join by one. */
  chosen: string | null;
  /** Under `publicUrl`, or else at `chosen`; null with neither. The givers' monitor has only the second. */
  addresses: (Record<GuestScreen, string> & { givers?: string }) | null;
  publicUrl?: string;
  /** Where a tunnel or proxy should lead. */
  guestUrl?: string;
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
