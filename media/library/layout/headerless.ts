import { MATERIAL, MATERIAL_KINDS } from '../../../show/games/material.ts';
import type { Kind } from '../../../show/wire/material.ts';
import { filled, type Row } from '../sheets/sheet.ts';
import { kindNamed } from './names.ts';
import { ANSWER_ONLY, MOST_WORDS, NARROWEST, WIDTHS, widthOf } from './shapes.ts';
import { firstFilled, type Report, range, SAMPLE_ROWS, typeColumn, type WordTable } from './table.ts';

const share = (rows: Row[], test: (row: Row, index: number) => unknown) =>
  rows.filter(test).length / rows.length;
const lastFilled = (row: Row) => row.cells.findLastIndex(Boolean);

/** Works out a sheet with no header from the shape of its rows. Null if they do not look like words for a show. */
export function tableWithoutHeader(rows: Row[], hint: Kind | undefined, report: Report): WordTable | null {
  const type = typeColumn(rows);
  const isWide = (row: Row) => filled(row).length >= 4;
  let start = rows.findIndex(
    (row) => isWide(row) || (type !== undefined && kindNamed(row.cells[type]) && filled(row).length > 1),
  );
  if (start < 0) return listOfAnswers(rows, hint, report);

  while (isUnfinished(rows[start - 1], rows[start] as Row)) start--;
  const body = rows.slice(start);
  const sample = body.slice(0, SAMPLE_ROWS).filter(isWide);
  if (share(sample, (row) => filled(row).filter((cell) => /\p{L}/u.test(cell)).length >= 3) < 0.5)
    return null;
  for (const row of rows.slice(0, start)) {
    report('warning', row, firstFilled(row), 'this row is taken for a title and left out.');
  }
  const answer = type !== undefined && type < 5 ? type + 1 : firstColumn(sample);
  if (type !== undefined) {
    return {
      rows: body,
      columns: { type, answer, words: range(answer + 1, type < answer ? MOST_WORDS : type - answer - 1) },
    };
  }

  const width = Math.max(...sample.map(lastFilled)) + 1 - answer;
  const fitted = Math.max(widthOf(NARROWEST), ...WIDTHS.filter((known) => known <= width));
  const remarks = width > fitted && remarksFrom(sample, answer + fitted, answer + width);
  if (remarks && sample[0])
    report(
      'warning',
      sample[0],
      remarks,
      'with no header, this column and any after it are taken for remarks and left out.',
    );
  const words = range(answer + 1, remarks ? remarks - answer - 1 : Math.max(width, MOST_WORDS + 1));
  const narrow = (remarks ? fitted : width) <= widthOf(NARROWEST);
  const kind = narrow ? NARROWEST.kind : kindOfWideRows(sample, answer, hint);
  return { rows: body, columns: { answer, words }, kind };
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

function listOfAnswers(all: Row[], hint: Kind | undefined, report: Report): WordTable | null {
  const [first, second] = all;
  if (!first || !ANSWER_ONLY) return null;
  const standsApart = second && second.number > first.number + 1 && all[2]?.number === second.number + 1;
  const hasTitle =
    second && (filled(first).at(-1)?.includes(' ') || standsApart) && !filled(second).at(-1)?.includes(' ');
  const rows = all.slice(hasTitle ? 1 : 0);
  const sample = rows.slice(0, SAMPLE_ROWS);
  const answer = firstColumn(sample);
  const alone = share(sample, (row) => lastFilled(row) === answer && /^\S+$/.test(row.cells[answer] ?? ''));
  const hinted = hint && MATERIAL[hint].wordCount === 0 ? hint : undefined;
  if (!hinted && alone < 0.7) return null;
  if (hasTitle) report('warning', first, firstFilled(first), 'this row is taken for a title and left out.');
  return { rows, kind: hinted ?? ANSWER_ONLY, columns: { answer, words: [] } };
}
