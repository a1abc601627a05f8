/** A team as the room is shown it. Without a `name` of its own it goes by its people. */
export interface Billing {
  name: string;
  /** Two, or one for a contestant who plays with a panelist. */
  people: string[];
}

export interface BracketMatch {
  /** Null is a team that is not yet known or, in a `bye`, nobody. */
  sides: [Billing | null, Billing | null];
  winner: 0 | 1 | null;
  /** Its one team goes through without playing. */
  bye: boolean;
  /** `latest` has just been decided. */
  mark: 'latest' | 'next' | null;
}

export interface TableRow {
  /** From 1. Rows that are level share one. */
  place: number;
  team: Billing;
  played: number;
  won: number;
}

/** What the stage shows of an evening. Its strings are in the show's language already. */
export type BoardScene =
  /** `title` is as in "Semi-final 1". `after` is the game that follows, once its teams are known. */
  | { kind: 'up-next'; title: string; sides: [Billing, Billing]; after: [Billing, Billing] | null }
  /** From the first round to the final. The winner of match `n` goes to match `floor(n / 2)` of the next round. */
  | { kind: 'bracket'; rounds: { name: string; matches: BracketMatch[] }[] }
  /** `note` states the tie-break. */
  | { kind: 'standings'; rows: TableRow[]; note: string }
  /** Each row is one person. */
  | { kind: 'season'; name: string; evenings: number; rows: TableRow[] }
  | { kind: 'finale'; winners: Billing; runnersUp: Billing | null };

declare module './stage-view.ts' {
  interface Scenes {
    boards: BoardScene;
  }
}
