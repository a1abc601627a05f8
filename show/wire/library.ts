import type { DIFFICULTIES, Item, Kind } from './material.ts';

export const STARTER_PACK = 'starter';
export const WORD_FILE_BYTES = 20 * 1024 * 1024;
export const WORD_FILE_TOO_BIG = 'This file is over 20 MB, the most that a word file may be. Split it up.';
export const PAGE_SIZE = 50;

export type Counts = Record<Kind, number>;

export const counted = (count: number, [one, several]: [string, string]): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : several}`;

/** A word without its case, accents or punctuation, for comparing. */
export const bare = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** Something to look at in an item. A number is an index into its words. */
export interface Concern {
  field: 'answer' | 'spares' | number;
  text: string;
}

export interface FileProblem {
  level: 'error' | 'warning';
  /** Null when the fault is the whole file's. `column` is as in "D (Password 3)". */
  place: { sheet: string; row: number; column: string } | null;
  text: string;
}

export const describeProblem = ({ place, text }: FileProblem): string =>
  place ? `sheet "${place.sheet}", row ${place.row}, column ${place.column}: ${text}` : text;

/** What a word file holds. Nothing is saved until `import-words` quotes its `id`. */
export interface ImportPreview {
  id: string;
  counts: Counts;
  sample: Item[];
  badRows: number;
  /** Errors first. */
  problems: FileProblem[];
  /** There are more than are listed. */
  moreProblems: boolean;
}

export interface ShowFilePreview {
  id: string;
  saved: string;
  holds: string[];
  /** What this computer has of its own that the file would replace, and that the file lacks and so leaves. */
  replaces: string[];
  keeps: string[];
  /** What the file holds that is damaged, and would be left out. */
  damaged: string[];
  hasBooks: boolean;
  /** Opening brings the pots in unless told not to, since this computer has none. */
  booksByDefault: boolean;
}

export interface PackSummary {
  id: string;
  name: string;
  /** `launch` is a file given with `--pack`. Only the host's own packs can be changed. */
  origin: 'starter' | 'launch' | 'own';
  /** A pack that names none is taken to be in the show's. */
  language?: string;
  counts: Counts;
}

export interface Selection {
  packs: string[];
  /** Empty means any, here and for difficulties. */
  themes: string[];
  difficulties: (typeof DIFFICULTIES)[number][];
  order: 'shuffled' | 'written' | 'fixed';
  /** The fixed running order, by `itemKey`. */
  running: string[];
  seed: string;
  /** For each corrected item's key, the key that it had at first. */
  places?: Record<string, string>;
}

export interface ListedItem {
  item: Item;
  key: string;
  pack: string;
  /** Its place in the pack, from 0. */
  at: number;
  played: boolean;
  concerns: Concern[];
}

export interface Listing {
  total: number;
  offset: number;
  entries: ListedItem[];
}

export interface Stock {
  total: number;
  unplayed: number;
  /** Nothing chosen is of this kind, so the starter library stands in. */
  borrowed: boolean;
}

export interface LibraryFeed {
  /** Changes whenever a listing may have. */
  stamp: string;
  packs: PackSummary[];
  selection: Selection;
  /** The themes of the chosen packs. */
  themes: string[];
  stock: Record<Kind, Stock>;
  playedCount: number;
  /** The change that `undo-words` would take back. */
  undo: string | null;
}

declare module './feeds.ts' {
  interface Feeds {
    library: LibraryFeed;
  }
}
