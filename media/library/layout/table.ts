import { isDeepStrictEqual } from 'node:util';
import type { Item, Kind } from '../../../show/wire/material.ts';
import { filled, type Row } from '../sheets/sheet.ts';
import { headsTerms } from './list-names.ts';
import { kindNamed, readHeading } from './names.ts';

/** Where each field is, by column index. A word whose column the header lacks is undefined. */
export interface Columns {
  type?: number;
  answer?: number;
  words: (number | undefined)[];
  /** One column that lists all the words. */
  wordList?: number;
  /** Present in a list, where each cell of these columns, and each word in `wordList`, is an item. */
  singles?: number[];
  also?: number[];
  spares?: number[];
  theme?: number;
  difficulty?: number;
  language?: number;
}

/** A run of rows laid out alike. A sheet may hold several, one under another. */
export interface WordTable {
  header?: Row;
  /** The last title above a table that has no header. */
  above?: Row;
  columns: Columns;
  /** The kind of any row that does not name its own. Without one, each row's shape tells. */
  kind?: Kind;
  rows: Row[];
  /** For rows that do not give their own. */
  given?: Pick<Item, 'theme' | 'difficulty'>;
  /** The user described it. */
  chosen?: boolean;
}

/** A guess that could be wrong, and the cell that it is about. */
export interface Doubt {
  row: Row;
  column: number;
  text: string;
}

/** It has no tables if the layout is not known. */
export interface Guess {
  tables: WordTable[];
  doubts: Doubt[];
  /** It could as well be a sheet of notes or scores. */
  mayBeNotes?: boolean;
}

export type Report = (row: Row, column: number, text: string) => void;

export const SAMPLE_ROWS = 200;

export const range = (from: number, count: number): number[] =>
  Array.from({ length: Math.max(0, count) }, (_, index) => from + index);

export const firstFilled = (row: Row): number => row.cells.findIndex(Boolean);
export const lastFilled = (row: Row): number => row.cells.findLastIndex(Boolean);

/** A printed table may have its header again on every page. One cell alone could be a word. */
export const repeatsHeader = (row: Row, header?: Row): boolean =>
  header !== undefined && filled(header).length > 1 && isDeepStrictEqual(row.cells, header.cells);

export const share = <T>(all: T[], test: (each: T, index: number) => unknown): number =>
  all.filter(test).length / (all.length || 1);

/** Counts no further than a short sentence. */
export const wordsIn = (cell: string): number => cell.split(' ', 20).length;

/** For messages: the first few, each cut short. */
export const quoted = (texts: string[]): string =>
  texts
    .slice(0, 4)
    .map((text) => `"${text.slice(0, 40)}"`)
    .join(', ') + (texts.length > 4 ? ` and ${texts.length - 4} more` : '');

/** The column, if any, in which most rows name a kind. */
export function typeColumn(rows: Row[]): number | undefined {
  const sample = rows.slice(0, SAMPLE_ROWS).filter((row) => filled(row).length > 1);
  const width = Math.max(0, ...sample.map((row) => row.cells.length));
  return range(0, width).find((column) => {
    const naming = sample.filter((row) => kindNamed(row.cells[column]));
    // One "Word" is a heading or a password, unless it and its word are all that there is.
    const [only] = naming.length === 1 ? naming : [];
    const headed = readHeading(sample[0]?.cells[column] ?? '').role === 'type';
    if (
      only &&
      !headed &&
      headsTerms(only.cells[column] ?? '') &&
      (rows.length > 1 || filled(only).length > 2)
    )
      return false;
    return naming.length > (sample.length - Number(headed)) / 2;
  });
}
