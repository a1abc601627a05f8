import { type Concern, counted, type FileProblem } from '../../show/wire/library.ts';
import { type Item, playedAs } from '../../show/wire/material.ts';
import { Refusal } from '../../show/wire/refusal.ts';
import type { SheetLayout, SheetPreview } from '../../show/wire/sheet-layout.ts';
import { columnLetter } from '../../show/wire/sheet-layout.ts';
import { PREVIEW, previewOf } from './layout/chosen-layout.ts';
import { languageOf, oneLanguage } from './layout/file-language.ts';
import { leftOvers } from './layout/left-overs.ts';
import { planSheets, type SheetPlan } from './layout/plan.ts';
import type { RowItem } from './layout/read-row.ts';
import { readTable } from './layout/read-table.ts';
import { type RowError, summarise } from './layout/row-errors.ts';
import { type Doubt, firstFilled, type WordTable } from './layout/table.ts';
import { sameness } from './sameness.ts';
import { readSheets } from './sheets/read-sheets.ts';
import { MAX_COLUMNS, MAX_ROWS, type Row, type Sheet, settleTags, tooManyRows } from './sheets/sheet.ts';

/** Nobody reads more than this. */
const LISTED = { error: 1000, warning: 200 };

export interface Reading {
  /** The good rows, in file order. */
  items: Item[];
  errors: FileProblem[];
  warnings: FileProblem[];
  badRows: number;
  /** There were more errors or warnings than are listed. */
  more: boolean;
  /** The first sheets that have something in them, even if nothing could be read from them. */
  sheets: SheetPreview[];

  /** As the options or the file name it. */
  language?: string;
}

export interface ReadOptions {
  /** By index into `Reading.sheets`. A sheet with none is guessed. */
  layouts?: readonly (SheetLayout | null)[];
  /** A BCP 47 tag, which overrules the file's. */
  language?: string;
}

export type Review = (item: Item, language?: string) => Concern[];

/** Reads a word file of any supported kind. `review` adds the warnings that need a dictionary. */
export async function readWords(
  bytes: Uint8Array,
  fileName: string,
  review: Review = () => [],
  { layouts = [], language }: ReadOptions = {},
): Promise<Reading> {
  let previews: SheetPreview[] = [];
  try {
    const sheets = await readSheets(bytes, fileName);
    for (const sheet of sheets) settleTags(sheet);

    const plans = await planSheets(sheets, layouts, language);
    previews = plans.slice(0, PREVIEW.sheets).map(({ sheet, layout }) => previewOf(sheet, layout));
    const reader = new WordReader(review, language ?? fileLanguage(plans));
    for (const sheet of sheets) reader.reportTooWide(sheet);
    for (const plan of plans) reader.readSheet(plan);
    const { reading } = reader;
    if (!reading.items.length && !reading.errors.length)
      reading.errors.push(wholeFile(plans.length ? NO_WORDS : 'This file is empty.'));
    return { ...reading, sheets: previews };
  } catch (error) {
    if (error instanceof Refusal) return { ...unreadable(error.message), sheets: previews };
    throw error;
  }
}

const NO_WORDS =
  'No words were found. Put one word on each row, or one item under a header such as: answer, word 1, word 2, word 3…';

const wholeFile = (text: string): FileProblem => ({ level: 'error', place: null, text });

const emptyReading = (): Reading => ({
  items: [],
  errors: [],
  warnings: [],
  badRows: 0,
  more: false,
  sheets: [],
});

export const unreadable = (why: string): Reading => ({ ...emptyReading(), errors: [wholeFile(why)] });

/** The first language that the file names. Any other that it names is added to its sheet's doubts. */
function fileLanguage(plans: SheetPlan[]): string | undefined {
  let first: string | undefined;
  for (const plan of plans) {
    for (const table of plan.tables) {
      const { language: own, doubt } = languageOf(table);
      const language = plan.sheet.language ?? own;
      const [row] = table.rows;
      first ??= language;
      if (doubt) plan.doubts.push(doubt);
      else if (row && first && language && language !== first)
        plan.doubts.push({ row, column: firstFilled(row), text: oneLanguage(first) });
    }
  }
  return first;
}

class WordReader {
  readonly reading: Reading;
  private readonly seen = new Map<string, string>();

  constructor(
    private readonly review: Review,
    private readonly language: string | undefined,
  ) {
    this.reading = { ...emptyReading(), language };
  }

  readSheet({ sheet, tables, doubts, error }: SheetPlan): void {
    if (error) this.report(sheet, undefined, 'error', error);

    const [top] = sheet.rows;
    if (top && tables.length && sheet.hidden) {
      const text = 'this sheet is hidden, but its words are read.';
      this.report(sheet, undefined, 'warning', { row: top, column: firstFilled(top), text });
    }
    const at = this.reading.warnings.length;
    for (const doubt of doubts) this.report(sheet, undefined, 'warning', doubt);
    const [good, guesses] = [this.reading.items.length, this.reading.warnings.length - at];
    const wrong = tables.filter((table) => this.readTable(sheet, table));
    // The one error then names the cause, and the guesses that led to it would only distract.
    if (wrong.length && this.reading.items.length === good) this.reading.warnings.splice(at, guesses);
  }

  reportTooWide(sheet: Sheet): void {
    if (!sheet.tooWide) return;
    const { first, count } = sheet.tooWide;
    const others = count > 1 ? ` So are cells in ${counted(count - 1, ['more row', 'more rows'])}.` : '';
    const text = `this cell is past the ${MAX_COLUMNS} columns that are read (A to ${columnLetter(MAX_COLUMNS - 1)}), so it is left out.${others} Move the words to the left, or delete what is not needed.`;
    this.report(sheet, undefined, 'error', { row: first, column: first.beyond ?? MAX_COLUMNS, text });
  }

  /** Returns whether the table is wrong throughout. */
  private readTable(sheet: Sheet, table: WordTable): boolean {
    const { reading } = this;
    const before = reading.items.length;
    const bad: RowError[][] = [];
    const warning = (row: Row, column: number, text: string) =>
      this.report(sheet, table.header, 'warning', { row, column, text });
    const checkCount = () => {
      if (reading.items.length + reading.badRows > MAX_ROWS) throw tooManyRows();
    };
    readTable(sheet, table, this.language, {
      warning,
      item: (row, read) => {
        reading.items.push(read.item);
        checkCount();
        if (reading.more && reading.warnings.length >= LISTED.warning) return;
        for (const { field, text } of this.concernsOf(sheet, row, read))
          warning(row, read.columnOf(field), text);
      },
      errors: (errors) => {
        bad.push(errors);
        reading.badRows++;
        checkCount();
      },
    });
    const { errors, throughout } = summarise(bad, bad.length + reading.items.length - before);
    for (const error of errors) this.report(sheet, table.header, 'error', error);

    return throughout;
  }

  private concernsOf(sheet: Sheet, row: Row, { item, columnOf }: RowItem): ReturnType<typeof leftOvers> {
    const concerns = [...leftOvers(item), ...this.review(item, this.language)];
    const keys = playedAs(item).map((played) => sameness(played, this.language));
    const first = keys.map((key) => this.seen.get(key)).find(Boolean);
    if (first) return [...concerns, { field: 'answer', text: `this is a duplicate of ${first}.` }];
    const address = `${sheet.separator ? '' : `${sheet.name}!`}${columnLetter(columnOf('answer'))}${row.number}`;
    for (const key of keys) this.seen.set(key, address);
    return concerns;
  }

  private report(sheet: Sheet, header: Row | undefined, level: FileProblem['level'], at: Doubt): void {
    const list = level === 'error' ? this.reading.errors : this.reading.warnings;
    if (list.length >= LISTED[level]) {
      this.reading.more = true;
      return;
    }
    const heading = header?.cells[at.column];
    const column = columnLetter(at.column) + (heading ? ` (${heading.slice(0, 40)})` : '');
    list.push({ level, place: { sheet: sheet.name, row: at.row.number, column }, text: at.text });
  }
}
