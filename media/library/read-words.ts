import { type Concern, counted, type FileProblem } from '../../show/wire/library.ts';
import type { Item } from '../../show/wire/material.ts';
import { Refusal } from '../../show/wire/refusal.ts';
import { findTables } from './layout/find-tables.ts';
import { ROW_NAMES } from './layout/names.ts';
import { readRow } from './layout/read-row.ts';
import { firstFilled, type WordTable } from './layout/table.ts';
import { sameness } from './sameness.ts';
import { readSheets } from './sheets/read-sheets.ts';
import { columnLetter, MAX_COLUMNS, MAX_ROWS, type Row, type Sheet, tooManyRows } from './sheets/sheet.ts';

/** Nobody reads more than this, and a file that is wrong throughout would give several for each row. */
const LISTED = { error: 1000, warning: 200 };

export interface Reading {
  /** The good rows, in file order. */
  items: Item[];
  errors: FileProblem[];
  warnings: FileProblem[];
  badRows: number;
  /** There were more errors or warnings than are listed. */
  more: boolean;
}

export type Review = (item: Item) => Concern[];

/** Reads a word file of any supported kind. `review` adds the warnings that need a dictionary. */
export async function readWords(
  bytes: Uint8Array,
  fileName: string,
  review: Review = () => [],
): Promise<Reading> {
  try {
    const reader = new WordReader(review);
    const sheets = await readSheets(bytes, fileName);
    for (const sheet of sheets) reader.readSheet(sheet);
    const { reading } = reader;
    if (reading.items.length + reading.badRows > MAX_ROWS) throw tooManyRows();
    if (!reading.items.length && !reading.errors.length) reading.errors.push(wholeFile(whyEmpty(sheets)));
    return reading;
  } catch (error) {
    if (error instanceof Refusal) return unreadable(error.message);
    throw error;
  }
}

const wholeFile = (text: string): FileProblem => ({ level: 'error', place: null, text });

export const unreadable = (why: string): Reading => ({
  items: [],
  errors: [wholeFile(why)],
  warnings: [],
  badRows: 0,
  more: false,
});

const whyEmpty = (sheets: Sheet[]) =>
  sheets.some((sheet) => sheet.rows.length)
    ? 'No words were found. Put one item on each row, under a header such as: type, answer, word 1, word 2, word 3…'
    : 'This file is empty.';

class WordReader {
  readonly reading: Reading = { items: [], errors: [], warnings: [], badRows: 0, more: false };
  private readonly seen = new Map<string, string>();

  constructor(private readonly review: Review) {}

  readSheet(sheet: Sheet): void {
    this.reportTooWide(sheet);
    const [top] = sheet.rows;
    if (!top) return;
    const tables = findTables(sheet, (...problem) => this.report(sheet, undefined, ...problem));
    const remark = (text: string) => this.report(sheet, undefined, 'warning', top, firstFilled(top), text);
    if (!tables.length)
      remark(`this sheet has no header, and its rows are not shaped like ${ROW_NAMES}, so it is left out.`);
    else if (sheet.hidden) remark('this sheet is hidden, but its words are read.');
    for (const table of tables) this.readTable(sheet, table);
  }

  private reportTooWide(sheet: Sheet): void {
    if (!sheet.tooWide) return;
    const { first, count } = sheet.tooWide;
    const others = count > 1 ? ` So are cells in ${counted(count - 1, ['more row', 'more rows'])}.` : '';
    const text = `this cell is past the ${MAX_COLUMNS} columns that are read (A to ${columnLetter(MAX_COLUMNS - 1)}), so it is left out.${others} Move the words to the left, or delete what is not needed.`;
    this.report(sheet, undefined, 'error', first, first.beyond ?? MAX_COLUMNS, text);
  }

  private readTable(sheet: Sheet, table: WordTable): void {
    const width = (sheet.separator && table.header?.cells.length) || Number.POSITIVE_INFINITY;
    const overflow = (row: Row) =>
      row.cells.findIndex((cell, column) => cell && column >= width && !table.columns.words.includes(column));
    // When every row runs over, it is only a column that has no heading.
    const unheaded = table.rows.length > 1 && table.rows.every((row) => overflow(row) >= 0);

    for (const row of table.rows) {
      let bad = false;
      const report = (level: FileProblem['level'], column: number, text: string) => {
        bad ||= level === 'error';
        this.report(sheet, table.header, level, row, column, text);
      };
      const over = overflow(row);
      if (over >= 0 && !unheaded) {
        report(
          'error',
          over,
          `this row has more cells than the header. Put quotation marks round any text that holds "${sheet.separator}".`,
        );
      } else if (over >= 0 && row === table.rows[0])
        report('warning', over, 'this column has no heading, so it is left out.');

      const read = readRow(row, table, report);
      if (bad) this.reading.badRows++;
      if (bad || !read) continue;
      this.reading.items.push(read.item);
      if (this.reading.more && this.reading.warnings.length >= LISTED.warning) continue;
      for (const { field, text } of this.review(read.item)) report('warning', read.columnOf(field), text);
      const same = sameness(read.item);
      const first = this.seen.get(same);
      if (first) report('warning', read.columnOf('answer'), `this is a duplicate of ${first}.`);
      else
        this.seen.set(
          same,
          `${sheet.separator ? '' : `${sheet.name}!`}${columnLetter(read.columnOf('answer'))}${row.number}`,
        );
    }
  }

  private report(
    sheet: Sheet,
    header: Row | undefined,
    level: FileProblem['level'],
    row: Row,
    index: number,
    text: string,
  ): void {
    const list = level === 'error' ? this.reading.errors : this.reading.warnings;
    if (list.length >= LISTED[level]) {
      this.reading.more = true;
      return;
    }
    const heading = header?.cells[index];
    const column = columnLetter(index) + (heading ? ` (${heading.slice(0, 40)})` : '');
    list.push({ level, place: { sheet: sheet.name, row: row.number, column }, text });
  }
}
