import type { Kind } from '../../../show/wire/material.ts';
import type { Row, Trouble } from '../sheets/sheet.ts';
import { kindNamed } from './names.ts';

/** Where each field is, by column index. A word whose column the header lacks is undefined. */
export interface Columns {
  type?: number;
  answer?: number;
  words: (number | undefined)[];
  /** One column that lists all the words. */
  wordList?: number;
  also?: number[];
  spares?: number[];
  theme?: number;
  difficulty?: number;
}

/** A run of rows laid out alike. A sheet may hold several, one under another. */
export interface WordTable {
  header?: Row;
  columns: Columns;
  /** The kind of any row that does not name its own. Without one, each row's shape tells. */
  kind?: Kind;
  rows: Row[];
}

export type Report = (level: Trouble['level'], row: Row, column: number, text: string) => void;

export const SAMPLE_ROWS = 200;

export const range = (from: number, count: number): number[] =>
  Array.from({ length: Math.max(0, count) }, (_, index) => from + index);

export const firstFilled = (row: Row): number => row.cells.findIndex(Boolean);

/** The column, if any, in which most rows name a kind. */
export function typeColumn(rows: Row[]): number | undefined {
  const sample = rows.slice(0, SAMPLE_ROWS).filter((row) => row.cells.filter(Boolean).length > 1);
  const width = Math.max(0, ...sample.map((row) => row.cells.length));
  return range(0, width).find(
    (column) => sample.filter((row) => kindNamed(row.cells[column])).length > sample.length / 2,
  );
}
