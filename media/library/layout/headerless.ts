import { MATERIAL, MATERIAL_KINDS } from '../../../show/games/material.ts';
import type { Kind } from '../../../show/wire/material.ts';
import { filled, type Row } from '../sheets/sheet.ts';
import { isMarker } from './markers.ts';
import { kindNamed } from './names.ts';
import type { PreparedSheet } from './prepare.ts';
import { MOST_WORDS, NARROWEST, WIDTHS, widthOf } from './shapes.ts';
import {
  firstFilled,
  lastFilled,
  type Report,
  range,
  SAMPLE_ROWS,
  share,
  typeColumn,
  type WordTable,
} from './table.ts';

/** Works out a sheet with no header from the shape of its rows. Null if they do not look like words for a show. */
export function tableWithoutHeader(
  sheet: PreparedSheet,
  hint: Kind | undefined,
  report: Report,
): WordTable | null {
  const rows = sheet.body;
  const type = typeColumn(rows);
  const isWide = (row: Row) => filled(row).length >= 4;
  let start = rows.findIndex(
    (row) => isWide(row) || (type !== undefined && kindNamed(row.cells[type]) && filled(row).length > 1),
  );
  if (start < 0) return null;

  while (isUnfinished(rows[start - 1], rows[start] as Row)) start--;
  const body = rows.slice(start);
  const sample = body.slice(0, SAMPLE_ROWS).filter(isWide);
  const hasWords = (row: Row) => filled(row).filter((cell) => /\p{L}/u.test(cell)).length >= 3;
  if (sample.length && share(sample, hasWords) < 0.5) return null;
  const above = rows[start - 1];
  for (const row of rows.slice(0, start)) {
    report(row, firstFilled(row), 'this row is taken for a title and left out.');
  }
  const answer = type !== undefined && type < 5 ? type + 1 : firstColumn(sample);
  if (type !== undefined) {
    return {
      above,
      rows: body,
      columns: { type, answer, words: range(answer + 1, type < answer ? MOST_WORDS : type - answer - 1) },
    };
  }

  const { width, fitted, remarks } = measure(sample, answer);
  if (remarks && sample[0])
    report(
      sample[0],
      remarks,
      'with no header, this column and any after it are taken for remarks and left out.',
    );
  const words = range(answer + 1, remarks ? remarks - answer - 1 : Math.max(width, MOST_WORDS + 1));
  const narrow = (remarks ? fitted : width) <= widthOf(NARROWEST);
  const kind = narrow ? NARROWEST.kind : kindOfWideRows(sample, answer, hint);
  const needsAnswer = !kind || MATERIAL[kind].hasAnswer;
  // Nothing but their number tells such rows from a list in columns.
  const mayBeList =
    !hint &&
    sample.length > 2 &&
    sample.every((row) => filled(row).length === width && filled(row).every((cell) => !cell.includes(' ')));
  if (needsAnswer && mayBeList && sample[0] && width === fitted)
    report(
      sample[0],
      answer,
      'with no header, each row is read as an answer and its words. If this is a list of single words, head it "Words" or say so in the import preview.',
    );
  if (needsAnswer && sheet.spaced && body.length === 1 && sample[0] && width === fitted)
    report(
      sample[0],
      answer,
      'this line is read as an answer and its words. If it is a list, put each word on a line of its own.',
    );
  const startsWithWord = kind && !needsAnswer && width === MATERIAL[kind].wordCount;
  return {
    above,
    rows: body,
    kind,
    columns: startsWithWord ? { words: [answer, ...words] } : { answer, words },
  };
}

/** How wide the rows are from this column on, the widest item that fits, and where any remarks start. */
function measure(rows: Row[], from: number) {
  const width = Math.max(...rows.map(lastFilled)) + 1 - from;
  const fitted = Math.max(widthOf(NARROWEST), ...WIDTHS.filter((known) => known <= width));
  return { width, fitted, remarks: width > fitted && remarksFrom(rows, from + fitted, from + width) };
}

/** Whether the rows are items with remarks after them. */
export function hasRemarks(rows: Row[], from: number): boolean {
  const { fitted, remarks } = measure(rows, from);
  return Boolean(remarks) && share(rows, (row) => lastFilled(row) + 1 - from >= fitted) >= 0.8;
}

/** The kind that every row is, if their words or the sheet's name tell. */
function kindOfWideRows(rows: Row[], from: number, hint: Kind | undefined): Kind | undefined {
  const recognised = MATERIAL_KINDS.find((kind) =>
    rows.every((row) => kind.recognises?.(row.cells.slice(from, from + widthOf(kind)))),
  );
  if (recognised || !hint) return recognised?.kind;
  const width = widthOf(MATERIAL[hint]);
  const nearlyFull = (row: Row) => lastFilled(row) + 1 - from >= width - 1;
  return width > widthOf(NARROWEST) && rows.every(nearlyFull) ? hint : undefined;
}

/** An answer and two passwords, directly above another row, is a row that lacks words and no title. */
function isUnfinished(row: Row | undefined, next: Row): boolean {
  if (row?.number !== next.number - 1 || firstFilled(row) !== firstFilled(next)) return false;
  const words = row.cells.slice(firstFilled(row) + 1, lastFilled(row) + 1);
  return words.length === 2 && words.every((word) => /^\p{L}+$/u.test(word));
}

/** The first column that is not merely numbering the rows. */
function firstColumn(rows: Row[]): number {
  const first = Math.min(...rows.map(firstFilled));
  if (rows.every(({ cells }) => /\D/.test(cells[first] ?? '') && isMarker(cells[first] ?? '')))
    return first + 1;
  const numbers = rows.map((row) => Number(row.cells[first] || Number.NaN));
  const counts = numbers.every((number, index) => number === (numbers[0] ?? 0) + index);
  const fitsAsItIs = rows.every((row) => WIDTHS.includes(lastFilled(row) + 1 - first));
  return counts && !fitsAsItIs ? first + 1 : first;
}

/** Remarks, unlike passwords, run to several words or repeat themselves. */
function remarksFrom(rows: Row[], from: number, to: number): number | false {
  const areRemarks = range(from, to - from).every((column) => {
    const cells = rows.map((row) => row.cells[column]).filter(Boolean);
    return new Set(cells).size <= cells.length / 2 || cells.some((cell) => cell?.includes(' '));
  });
  return areRemarks && from;
}
