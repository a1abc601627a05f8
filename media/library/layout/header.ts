import { MATERIAL_KINDS } from '../../../show/games/material.ts';
import { bare } from '../../../show/wire/library.ts';
import type { Kind } from '../../../show/wire/material.ts';
import { filled, type Row } from '../sheets/sheet.ts';
import { type Heading, kindNamed, readHeading } from './names.ts';
import { LAYOUT_WORDS, MOST_WORDS, nearestKind } from './shapes.ts';
import { type Columns, type Report, range, typeColumn, type WordTable } from './table.ts';

const UNKNOWN: Heading = { role: 'unknown' };

function headingsOf({ cells }: Row): Heading[] {
  const headings = cells.map(readHeading);
  const names = cells.map(bare);
  const numbered = (columns: number[]) => {
    for (const [index, column] of columns.entries()) headings[column] = { role: 'word', number: index + 1 };
  };
  // Words' columns may be headed with letters, and "Clue" may simply be repeated.
  const letters = range(0, cells.length).filter((column) => /^[a-z]$/.test(names[column] ?? ''));
  const repeated = range(0, cells.length).filter((column) =>
    /^((pass)?word|clue|hint)s?$/.test(names[column] ?? ''),
  );
  if (letters.length === LAYOUT_WORDS) numbered(letters);
  else if (repeated.length >= 5) numbered(repeated);
  else if (count(headings, 'word') === 0) numbered(countedColumns(names));
  return headings;
}

/** Any heading that counts from 1 to 5 or beyond, such as "Mot 1", "Mot 2"… */
function countedColumns(names: string[]): number[] {
  const stems = names.filter((name) => /^\D+1$/.test(name) && readHeading(name).role === 'unknown');
  const runs = stems.map((first) =>
    range(1, MOST_WORDS).map((number) => names.indexOf(first.slice(0, -1) + number)),
  );
  return runs.find((run) => !run.slice(0, 5).includes(-1))?.filter((column) => column >= 0) ?? [];
}

const count = (headings: Heading[], role: Heading['role']) =>
  headings.filter((heading) => heading.role === role).length;

/** A `sure` header may start a table anywhere. A `likely` one could be a row of words, unless it is at the top. */
export function headerOdds(row: Row): 'sure' | 'likely' | null {
  const headings = headingsOf(row);
  const numbers = new Set(headings.map((heading) => (heading.role === 'word' ? heading.number : 0)));
  const [answers, types, size] = [count(headings, 'answer'), count(headings, 'type'), filled(row).length];
  const known = headings.length - count(headings, 'unknown');
  if ([1, 2, 3].every((number) => numbers.has(number))) {
    const named = row.cells.some((cell, at) => headings[at]?.role === 'word' && /\p{L}/u.test(cell));
    if (known === size || (named && answers > 0)) return 'sure';
    return named || answers + types > 0 ? 'likely' : null;
  }
  if (size < 2 || answers === 0) return null;
  // ANSWER, REPLY, PHONE, QUESTION, SOLUTION, RESPOND is an item: a header names its answer once.
  const onlyAnswers = known === answers + count(headings, 'words');
  if (answers > 1 && onlyAnswers && size > 5) return null;
  const leads = bare(filled(row)[0] ?? '') === 'answer';
  return leads || known > size / 2 ? 'likely' : null;
}

/** A header for a bare list of answers, which counts only at the top of a sheet. */
export const isListHeader = (row: Row): boolean =>
  filled(row).length < 5 &&
  headingsOf(row).some(
    (heading) => heading.role === 'words' || (heading.role === 'answer' && heading.rank < 4),
  );

export function tableUnder(header: Row, rows: Row[], hint: Kind | undefined, report: Report): WordTable {
  const headings = headingsOf(header);
  const all = (role: Heading['role']) =>
    range(0, headings.length).filter((at) => headings[at]?.role === role);
  const rankOf = (at: number) => {
    const heading = headings[at];
    return heading?.role === 'answer' ? heading.rank : 0;
  };
  const columns: Columns = {
    type: all('type')[0],
    answer: all('answer').sort((a, b) => rankOf(a) - rankOf(b))[0],
    words: [],
    also: all('also'),
    spares: all('spares'),
    theme: all('theme')[0],
    difficulty: all('difficulty')[0],
  };
  headings.forEach((heading, at) => {
    if (heading.role !== 'word') return;
    if (columns.words[heading.number - 1] === undefined) columns.words[heading.number - 1] = at;
    else report('warning', header, at, 'an earlier column has the same heading, so this one is left out.');
  });
  const [spanned] = all('words');
  if (spanned !== undefined && !columns.words.length) spreadWords(columns, spanned, header, rows);

  const others = all('unknown').filter((at) => header.cells[at] && at > (columns.answer ?? 0));
  if (!columns.words.length && spanned === undefined && others.length >= 5) {
    columns.words = others;
    report(
      'warning',
      header,
      columns.answer ?? 0,
      'this row is taken for the header. If it is to be played, put a header above it.',
    );
  }

  // A column of kinds may be headed anything, such as "Round" or "Category".
  const kinds = columns.type ?? typeColumn(rows);
  if (kinds !== undefined && kinds !== columns.answer && !columns.words.includes(kinds)) columns.type = kinds;
  if (columns.theme === columns.type) columns.theme = undefined;

  const before = (columns.words[0] ?? 0) - 1;
  const unclaimed =
    before >= 0 && before !== columns.type && (headings[before] ?? UNKNOWN).role === 'unknown';
  const holdsWords = rows.some((row) => /\p{L}/u.test(row.cells[before] ?? ''));
  if (
    columns.answer === undefined &&
    unclaimed &&
    holdsWords &&
    (columns.words.length < LAYOUT_WORDS || columns.type !== undefined)
  ) {
    columns.answer = before;
    report('warning', header, before, 'no column is headed "answer", so this one is taken for it.');
  }
  return { header, columns, rows, kind: kindUnder(header, columns, hint) };
}

/** "Passwords" may be merged across the words' columns, head one column that lists them, or head the answers. */
function spreadWords(columns: Columns, from: number, header: Row, rows: Row[]): void {
  const next = header.cells.findIndex((cell, at) => at > from && cell);
  const end =
    next < 0 ? rows.reduce((most, row) => Math.max(most, row.cells.findLastIndex(Boolean) + 1), 0) : next;
  if (end - from > 2) columns.words = range(from, end - from);
  else if (columns.answer !== undefined || rows.some((row) => /[,;|]/.test(row.cells[from] ?? '')))
    columns.wordList = from;
  else columns.answer = from;
}

function kindUnder(
  header: Row,
  { answer, words, wordList }: Columns,
  hint: Kind | undefined,
): Kind | undefined {
  if (wordList !== undefined) return undefined;
  if (words.length < LAYOUT_WORDS) {
    // Exactly a kind's words and no answer column is that kind with its answers missing.
    const exact = MATERIAL_KINDS.some(({ hasAnswer, wordCount }) => hasAnswer && wordCount === words.length);
    return nearestKind(words.length, answer !== undefined || exact);
  }
  return answer === undefined ? nearestKind(words.length, false) : (kindNamed(header.cells[answer]) ?? hint);
}
