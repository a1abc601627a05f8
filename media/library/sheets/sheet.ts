import type { FileProblem } from '../../../show/wire/library.ts';
import type { Kind } from '../../../show/wire/material.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { unguard } from '../text-guard.ts';
import { MAX_TEXT, tidy } from '../tidy.ts';
import { repairAccents } from './decode.ts';
import { hasTags, isBold, keepsMarkup, mayHoldMarkup, withoutMarkup } from './markup.ts';

export const MAX_ROWS = 100_000;
export const MAX_SHEETS = 1000;
export const UNPACKED_MEGABYTES = 200;
/** Nothing further right than this can be part of a table of words. */
export const MAX_COLUMNS = 100;

export type Trouble = Pick<FileProblem, 'level' | 'text'>;

export interface Row {
  /** As the spreadsheet numbers it. */
  number: number;
  cells: string[];
  /** By column. They are reported only for cells that are used. */
  troubles?: Record<number, Trouble>;
  /** The first column past the limit that has something in it. */
  beyond?: number;
  /** It was in bold, or ruled off. */
  bold?: boolean;
  /** Some cell had markup. One with HTML tags is kept as it was, and is here without them, by column. */
  untagged?: Record<number, string>;
  /** It had a number or a bullet in front. */
  marked?: boolean;
  /** A comment, a ruled line or a heading, which no layout reads. */
  leftOut?: boolean;
  /** Its text, if it heads the rows under it. */
  heading?: string;
  /** The heading that it stands under. */
  section?: { heading: string; kind?: Kind; isTheme: boolean };
}

export interface Sheet {
  name: string;
  /** Only those with something in them. */
  rows: Row[];
  /** Set for a text file, where a stray one shifts the rest of its row. */
  separator?: string;
  /** A space follows the separator, as when a list is typed and not exported. */
  spaced?: boolean;
  hidden?: boolean;
  /** The file says that its cells are HTML. */
  html?: boolean;
  /** The first row that runs past the last column, and how many do. */
  tooWide?: { first: Row; count: number };
}

/** A name is repeated in every message about its sheet. */
export const newSheet = (name: string): Sheet => ({ name: name.slice(0, 255), rows: [] });

export function addTrouble(row: Row, column: number, level: Trouble['level'], text: string): void {
  row.troubles ??= {};
  row.troubles[column] = { level, text };
}

const MARKUP_KEPT = 'this looks like markup, and would be shown just as it is written.';

const cellText = (raw: string) => raw && unguard(tidy(repairAccents(raw)));

export function setCell(row: Row, column: number, raw: string): void {
  const marked = raw.length <= 4 * MAX_TEXT && mayHoldMarkup(raw);
  const plain = marked ? withoutMarkup(raw) : raw;
  const tagged = marked && hasTags(raw);
  const text = cellText(tagged ? raw : plain);
  if (column >= MAX_COLUMNS) {
    if (text) row.beyond ??= column;
    return;
  }
  while (row.cells.length < column) row.cells.push('');
  row.cells[column] = text;
  if (marked && isBold(raw)) row.bold = true;
  if (plain !== raw) row.untagged = { ...row.untagged, ...(tagged && { [column]: cellText(plain) }) };
  if (marked && keepsMarkup(plain)) addTrouble(row, column, 'warning', MARKUP_KEPT);
}

/** A sheet that is marked up throughout came from a page or a flashcard program. Elsewhere a tag may be meant. */
export function settleTags(sheet: Sheet): void {
  const { rows, html } = sheet;
  const marked = rows.filter((row) => row.untagged);
  const throughout = html || marked.length >= Math.max(2, rows.length / 3);
  for (const row of marked) {
    // A flashcard in bold is no header.
    if (html) row.bold = false;
    for (const [column, text] of Object.entries(row.untagged ?? {})) {
      if (throughout) row.cells[Number(column)] = text;
      else addTrouble(row, Number(column), 'warning', MARKUP_KEPT);
    }
  }
  if (throughout) sheet.rows = rows.filter(({ cells }) => cells.some(Boolean));
}

export const addFormulaError = (row: Row, column: number): void =>
  addTrouble(row, column, 'error', `a formula here gives ${row.cells[column]}. Type the word in.`);

export const filled = (row: Row): string[] => row.cells.filter(Boolean);

export const tooManyRows = () =>
  new Refusal(
    413,
    'This file has over 100,000 rows or words, the most that a word file may have. Split it up.',
  );

/** Keeps a file's rows, and stops its reading as soon as there are too many. Headers are not counted. */
export function rowKeeper(): (sheet: Sheet, row: Row) => void {
  let count = 0;
  return (sheet, row) => {
    if (row.beyond !== undefined) {
      sheet.tooWide ??= { first: row, count: 0 };
      sheet.tooWide.count++;
    }
    if (!row.cells.some(Boolean)) return;
    if (sheet.rows.push(row) > 1 && ++count > MAX_ROWS) throw tooManyRows();
  };
}

/** The index of the column in an address such as "AB12". */
export const columnNumber = (address: string): number =>
  [...address.replace(/\d+$/, '')].reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0) - 1;
