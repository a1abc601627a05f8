import { convertBinary } from '@borgar/xlsx-convert';
import { format, isDateFormat } from 'numfmt';
import {
  addFormulaError,
  addTrouble,
  columnNumber,
  newSheet,
  type Row,
  rowKeeper,
  type Sheet,
  setCell,
} from './sheet.ts';
import { batchesOf } from './workbook.ts';

type Workbook = Awaited<ReturnType<typeof convertBinary>>;
type Cell = NonNullable<Workbook['sheets'][number]['cells']>[string];

/** Excel's built-in dates follow the reader's country, so they are spelled out instead. */
const SPELLED_OUT: Record<string, string> = {
  'm/d/yy': 'd mmmm yyyy',
  'd-mmm-yy': 'd mmmm yyyy',
  'd-mmm': 'd mmmm',
  'mmm-yy': 'mmmm yyyy',
  'm/d/yy h:mm': 'd mmmm yyyy h:mm',
};
/** Excel allows no more. */
const LONGEST_FORMAT = 255;
const DAYS_FROM_1900_TO_1904 = 1462;

/** Reads cells as the spreadsheet shows them. */
export async function readXlsx(parts: Record<string, Uint8Array>): Promise<Sheet[]> {
  const sheets: Sheet[] = [];
  const keep = rowKeeper();
  for (const batch of batchesOf(parts)) {
    const book = await convertBinary(batch, 'words.xlsx', { skipMerged: false, cellFormulas: true });
    book.sheets.forEach(({ name, hidden, cells = {} }, index) => {
      sheets[index] ??= { ...newSheet(name), hidden: Boolean(hidden) };
      for (const row of rowsOf(cells, book)) keep(sheets[index], row);
    });
  }
  return sheets.filter(Boolean);
}

function rowsOf(cells: Record<string, Cell>, book: Workbook): Iterable<Row> {
  const rows = new Map<number, Row>();
  for (const [address, cell] of Object.entries(cells)) {
    const number = Number(address.replace(/^\D+/, ''));
    const row = rows.get(number) ?? { number, cells: [] };
    rows.set(number, row);
    fill(row, columnNumber(address), cell, book);
  }
  return rows.values();
}

function fill(
  row: Row,
  column: number,
  { v: value, f: formula, t: type, s: style = 0 }: Cell,
  book: Workbook,
): void {
  if (typeof value === 'number') {
    const code = book.styles?.[style]?.numberFormat ?? 'General';
    const { text, isDate } = showNumber(value, code, book.calculationProperties?.epoch === 1904);
    setCell(row, column, text);
    const advice = 'If you typed something else, format the cell as Text and type it again.';
    if (isDate)
      addTrouble(
        row,
        column,
        'warning',
        `the spreadsheet made this a date or time, read as "${text}". ${advice}`,
      );
  } else if (typeof value === 'boolean') setCell(row, column, value ? 'TRUE' : 'FALSE');
  else if (value) {
    setCell(row, column, value);
    if (type === 'e') addFormulaError(row, column);
  } else if (value !== '' && formula !== undefined) {
    setCell(row, column, '=');
    addTrouble(
      row,
      column,
      'error',
      'this formula has never been worked out. Open the file in a spreadsheet and save it.',
    );
  }
}

function showNumber(value: number, code: string, from1904: boolean): { text: string; isDate: boolean } {
  // General would shorten a long number to fit a column.
  const plain = { text: String(Number(value.toPrecision(15))), isDate: false };
  if (code.length > LONGEST_FORMAT || /^(general|@)$/i.test(code)) return plain;
  const isDate = isDateFormat(code);
  // A length of time, such as [h]:mm, does not count from the epoch.
  const shifted = isDate && from1904 && !/\[[hms]+\]/i.test(code) ? value + DAYS_FROM_1900_TO_1904 : value;
  const options = { throws: false, invalid: '', overflow: '', dateErrorNumber: false };
  const text = format(SPELLED_OUT[code] ?? code, shifted, options).trim();
  if (!text) return plain;
  // 1984 in a column with two decimal places is still the word 1984.
  return { text: !isDate && Number.isInteger(value) ? text.replace(/\.0+$/, '') : text, isDate };
}
