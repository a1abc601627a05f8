import { KINDS, MATERIAL, SINGLE_KINDS } from '../../../show/games/material.ts';
import { counted } from '../../../show/wire/library.ts';
import type { ColumnRole, SheetLayout, SheetPreview } from '../../../show/wire/sheet-layout.ts';
import { filled, MAX_COLUMNS } from '../sheets/sheet.ts';
import { inHeadedOrder } from './header.ts';
import { withArticle } from './names.ts';
import type { PreparedSheet } from './prepare.ts';
import { type Columns, lastFilled, range, repeatsHeader, type WordTable } from './table.ts';

export const PREVIEW = { sheets: 20, rows: 12, columns: 30, characters: 60 };
const ONE_COLUMN = ['type', 'word-list', 'theme', 'difficulty', 'language'] as const;

/** The layout that reads as this table does. */
export function layoutOf(sheet: PreparedSheet, table: WordTable | undefined): SheetLayout {
  const width = sheet.body.reduce((most, row) => Math.max(most, lastFilled(row) + 1), 0);
  const columns = range(0, Math.min(width, MAX_COLUMNS)).map((at) => roleOf(at, table?.columns));
  if (!table) return { holds: 'nothing', header: null, columns };
  return {
    holds: table.kind ?? (table.columns.singles ? 'list' : 'mixed'),
    header: (table.header ?? table.above)?.number ?? null,
    columns,
  };
}

function roleOf(at: number, columns: Columns = { words: [] }): ColumnRole {
  if (at === columns.answer || columns.singles?.includes(at)) return 'answer';
  if (at === columns.wordList) return 'word-list';
  const one = (['type', 'theme', 'difficulty', 'language'] as const).find((role) => columns[role] === at);
  if (columns.words.includes(at)) return 'word';
  return one ?? (['also', 'spares'] as const).find((role) => columns[role]?.includes(at)) ?? 'ignore';
}

/** The table that the user has described, or why there can be none. */
export function chosenTable(
  sheet: PreparedSheet,
  { holds, header: number, columns: roles }: SheetLayout,
): WordTable | string {
  const all = (role: ColumnRole) => roles.flatMap((each, at) => (each === role ? [at] : []));
  const kind = KINDS.find((each) => each === holds);
  const isList =
    holds === 'list' || (kind !== undefined && SINGLE_KINDS.includes(kind) && !all('type').length);
  const repeated = [...ONE_COLUMN, ...(isList ? [] : ['answer' as const])].find(
    (role) => all(role).length > 1,
  );
  if (repeated) return `only one column can hold the ${repeated.replace('-', ' ')}.`;

  const rows = sheet.body.filter((row) => row.number > (number ?? 0));
  if (!rows.length) return 'there are no rows under the header. Choose an earlier row, or none.';
  const top = sheet.body.find((row) => row.number === number);
  // A lone cell above a wider table is a title, and says nothing of the columns.
  const header = top && (filled(top).length > 1 || isList) ? top : undefined;
  const columns: Columns = {
    type: all('type')[0],
    answer: all('answer')[0],
    words: isList ? [] : inHeadedOrder(all('word'), header),
    wordList: all('word-list')[0],
    singles: isList ? [...all('answer'), ...all('word')].sort((a, b) => a - b) : undefined,
    also: all('also'),
    spares: all('spares'),
    theme: all('theme')[0],
    difficulty: all('difficulty')[0],
    language: all('language')[0],
  };

  const table = {
    header,
    kind,
    columns,
    chosen: true,
    rows: rows.filter((row) => !repeatsHeader(row, header)),
  };
  return whyImpossible(table) ?? table;
}

function whyImpossible({ kind, columns }: WordTable): string | undefined {
  const { answer, words, wordList, singles, type } = columns;
  if (singles)
    return singles.length || wordList !== undefined ? undefined : 'no column is chosen for the words.';
  if (words.length && wordList !== undefined)
    return 'the words are either one to a column or all in one cell, not both.';
  if (answer === undefined && !words.length && wordList === undefined)
    return 'no column is chosen for the answer.';
  if (!kind || type !== undefined) return undefined;
  const { hasAnswer, wordCount, wordName, names } = MATERIAL[kind];
  if (hasAnswer && answer === undefined) return 'no column is chosen for the answer.';
  const count = words.length + Number(!hasAnswer && answer !== undefined);
  if (wordList !== undefined || count >= wordCount) return undefined;
  return `${withArticle(names[0])} has ${wordCount} ${wordName}s, but ${counted(count, ['column is', 'columns are'])} chosen for them.`;
}

export function previewOf(sheet: PreparedSheet, layout: SheetLayout): SheetPreview {
  // A header far down a sheet is shown with the rows under it.
  const headerAt = sheet.rows.findIndex((row) => row.number === layout.header);
  const from = Math.max(0, headerAt - PREVIEW.rows / 2);
  const rows = sheet.rows.slice(from, from + PREVIEW.rows).map((row) => ({
    number: row.number,
    cells: row.cells.slice(0, Math.min(lastFilled(row) + 1, PREVIEW.columns)).map(shortened),
    ...(row.leftOut && { leftOut: true }),
  }));
  return { name: sheet.name, layout, rows };
}

const shortened = (cell: string) =>
  cell.length > PREVIEW.characters
    ? `${cell.slice(0, PREVIEW.characters - 1).replace(/\p{Surrogate}$/u, '')}…`
    : cell;
