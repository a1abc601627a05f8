export const CROWD_LIMITS = {
  people: 5000,
  /** Some have two tabs open, and some only look. */
  phones: 6000,
  name: 30,
  guess: 80,
  messageBytes: 2048,
  burst: 20,
  perSecond: 2,
};

/** The one view that every phone in the audience is sent. It holds nothing that the stage has not shown. */
export interface CrowdView {
  rehearsal: boolean;
  on: boolean;
  /** What a newcomer is asked for: a nickname, only a tap, or nothing because the door is closed. */
  door: 'nickname' | 'generated' | 'closed';
  headline: string;
  detail: string;
  hints: string[];
  /** Names the hint that can be guessed on now. A guess is sent with it, so that it cannot land on another. */
  open: string | null;
  answer: string | null;
}

/** What one phone is told of its owner. */
export interface CrowdMe {
  name: string;
  removed: boolean;
  points: number;
  /** Null until they have points. Those who are level share a rank. */
  rank: { place: number; of: number } | null;
  /** Their guesses at the answer in play. `on` is the `open` of its hint. */
  guesses: { on: string; text: string }[];
  /** Null until the answer is shown. */
  earned: number | null;
  /** The host has given them a seat. */
  seat: 'next' | 'playing' | null;
}

export interface CrowdResult {
  had: number;
  of: number;
  /** How many first had it on each hint, up to the last that was given. */
  byHint: { hint: string; had: number }[];
}

/** For the corner of the stage. */
export type CrowdCount = { guesses: number } | { had: number; of: number; first: string | null };

export interface CrowdRow {
  place: number;
  name: string;
  points: number;
}

export interface Wifi {
  name: string;
  password: string;
}

export type CrowdScene =
  | { kind: 'crowd-code'; address: string; wifi: Wifi | null }
  | {
      kind: 'crowd-top';
      rows: CrowdRow[];
      players: number;
      /** The game or the evening is over. */
      final: boolean;
      /** Of the answer that has just been shown. */
      result: CrowdResult | null;
      /** For latecomers, while they can join. */
      address: string | null;
    }
  | { kind: 'crowd-guess'; text: string; name: string; others: number };

export interface CrowdSettings {
  on: boolean;
  doorOpen: boolean;
  generatedNames: boolean;
  /** Next stops at the top ten after each answer, and at the finale. */
  topTen: boolean;
  wifi: Wifi | null;
}

export interface CrowdDesk extends CrowdSettings {
  players: number;
  phones: number;
  /** Changes with a correction or anyone's points, so that a list knows to ask again. */
  edition: number;
  /** The answer in play has been on a screen, so it cannot be guessed. */
  barred: boolean;
  /** At the latest answer that was shown, the commonest first. */
  guesses: { text: string; count: number; right: boolean }[];
  /** The best who are not playing already, and how many of them `crowd-seat` would seat. */
  leaders: { name: string; points: number }[];
  seats: number;
}

/** One row of `GET /api/crowd/people`. */
export interface CrowdPerson {
  name: string;
  points: number;
  removed: boolean;
}

declare module './stage-view.ts' {
  interface Scenes {
    crowd: CrowdScene;
  }
}

declare module './feeds.ts' {
  interface Feeds {
    /** Null unless the audience has an answer in play. */
    crowdCount: CrowdCount | null;
    crowdDesk: CrowdDesk;
    /** To one phone. Null until it has joined. */
    crowdMe: CrowdMe | null;
    /** The show's own title, for the phones. */
    crowdTitle: string;
  }
}
