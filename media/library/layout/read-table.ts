import type { Row, Sheet } from '../sheets/sheet.ts';
import { headsTerms, languageHeading } from './list-names.ts';
import { difficultyNamed } from './names.ts';
import { type RowItem, type RowReport, readRow } from './read-row.ts';
import type { RowError } from './row-errors.ts';
import type { WordTable } from './table.ts';
import { wordsListed } from './word-list.ts';

export interface TableVisitor {
  item(row: Row, read: RowItem): void;
  errors(errors: RowError[]): void;
  warning(row: Row, column: number, text: string): void;
}

/** Visits each item of a table in file order, or else its errors. A row of a list may hold several. */
export function readTable(
  sheet: Sheet,
  table: WordTable,
  language: string | undefined,
  visit: TableVisitor,
): void {
  const width = headerWidth(sheet, table);
  const overflow = (row: Row) =>
    row.cells.length > width
      ? row.cells.findIndex(
          (cell, column) => cell && column >= width && !table.columns.words.includes(column),
        )
      : -1;
  // When every row runs over, it is only a column that has no heading.
  const unheaded = table.rows.length > 1 && table.rows.every((row) => overflow(row) >= 0);
  const parts = partsOf(table);
  const listedIn = table.columns.singles && table.columns.wordList;

  function read(row: Row, part: WordTable) {
    const errors: RowError[] = [];
    const report: RowReport = (level, column, text, cause) =>
      level === 'error' ? errors.push({ row, column, text, cause }) : visit.warning(row, column, text);
    const over = overflow(row);
    if (over >= 0 && !unheaded) {
      const text = `has more cells than the header. Put quotation marks round any text that holds "${sheet.separator}".`;
      report('error', over, `this row ${text}`, { sort: 'overflow', text });
    } else if (over >= 0 && row === table.rows[0])
      report('warning', over, 'this column has no heading, so it is left out.');
    const found = readRow(row, part, language, report);
    if (errors.length) visit.errors(errors);
    else if (found) visit.item(row, found);
  }

  for (const row of table.rows) {
    for (const part of parts) {
      if (listedIn === undefined || part.columns.answer !== listedIn) read(row, part);
      else
        for (const word of wordsListed(row.cells[listedIn] ?? ''))
          read({ ...row, cells: row.cells.with(listedIn, word) }, part);
    }
  }
}

/** In a text file a stray separator shifts the rest of its row, which then runs past the header. */
function headerWidth({ separator }: Sheet, { header, columns, chosen }: WordTable): number {
  if (!separator || !header) return Number.POSITIVE_INFINITY;
  const width = header.cells.length;
  const { singles, answer = 0, wordList } = columns;
  const last = Math.max(
    ...Object.values(columns)
      .flat()
      .map((at) => at ?? -1),
  );
  // A definition may hold commas, and a chosen layout may reach past a title.
  const unchecked = singles
    ? singles.length > 1 || last !== width - 1
    : chosen && Math.max(answer, wordList ?? 0) >= width;
  return unchecked ? Number.POSITIVE_INFINITY : width;
}

/** A list is read as one table for each of its columns of words, whose heading may be their theme. */
function partsOf(table: WordTable): WordTable[] {
  const { singles, wordList, ...columns } = table.columns;
  if (!singles) return [table];
  return [...singles, ...(wordList === undefined ? [] : [wordList])].map((answer) => {
    const heading = (singles.length > 1 && table.header?.cells[answer]) || '';
    const difficulty = /\p{L}{4}/u.test(heading) ? difficultyNamed(heading) : undefined;
    const isTheme = heading.length > 1 && !difficulty && !headsTerms(heading) && !languageHeading(heading);
    return {
      ...table,
      columns: { ...columns, answer, singles: [answer] },
      given: { difficulty, theme: isTheme ? heading : undefined },
    };
  });
}
