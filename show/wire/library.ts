import type { DIFFICULTIES, Item, Kind } from './material.ts';
import type { SheetPreview } from './sheet-layout.ts';

export const STARTER_PACK = 'starter';
export const WORD_FILE_BYTES = 20 * 1024 * 1024;
export const WORD_FILE_TOO_BIG = 'This file is over 20 MB, the most that a word file may be. Split it up.';
/** Stands for a file's name. */
export const PASTED = 'Pasted cells';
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
  /** How many items there are. One may count as two kinds. */
  size: number;
  counts: Counts;
  sample: Item[];
  badRows: number;
  /** Errors first. */
  problems: FileProblem[];
  /** There are more than are listed. */
  moreProblems: boolean;
  sheets: SheetPreview[];
  /** As it was asked for, as the file names it, or as the words look. */
  language?: string;
  /** What could be built from its single words. With `build`, it is among the items. */
  buildable: Partial<Counts>;
  /** The packs that it may be a new version of, the likeliest first. */
  earlier: EarlierPack[];
}

/** Up to `LISTED_CHANGES` are listed. */
export interface Changes<T> {
  count: number;
  some: T[];
}

export const LISTED_CHANGES = 50;

/** What replacing a pack would do. */
export interface EarlierPack {
  pack: string;
  /** The two have at least half of their items in common. */
  likely: boolean;
  kept: number;
  added: Changes<Item>;
  removed: Changes<Item>;
  changed: Changes<{ was: Item; now: Item }>;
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
  /** How many items it has. One may count as two kinds. */
  size: number;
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
  /** The keys of what was last imported or written, which is dealt ahead of all but a fixed running order. */
  first?: string[];
  seed: string;
  /** For each corrected item's key, the key that it had at first. */
  places?: Record<string, string>;
}

export interface ListedItem {
  item: Item;
  /** An item of two kinds has a key for each, and is listed as one of them. */
  kind: Kind;
  key: string;
  keys: string[];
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
  /** Some of the selection's `first` is still to be played. */
  playsFirst: boolean;
  /** The change that `undo-words` would take back. */
  undo: string | null;
}

declare module './feeds.ts' {
  interface Feeds {
    library: LibraryFeed;
  }
}
