import { MATERIAL_KINDS, SINGLE_KINDS } from '../../../show/games/material.ts';
import { bare } from '../../../show/wire/library.ts';
import type { Kind } from '../../../show/wire/material.ts';
import { filled, type Row } from '../sheets/sheet.ts';
import { columnsOf } from './columns.ts';
import { headsRemarks, headsTerms, isOneOfSeries, mayHeadTerms } from './list-names.ts';
import { type Heading, kindHeading, readHeading } from './names.ts';
import { LAYOUT_WORDS, MOST_WORDS, NARROWEST, nearestKind, widthOf } from './shapes.ts';
import { type Columns, type Report, range, SAMPLE_ROWS, share, typeColumn, type WordTable } from './table.ts';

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
  const fromZero = headings.some((heading) => heading.role === 'word' && heading.number === 0);
  return headings.map((heading) =>
    fromZero && heading.role === 'word' ? { ...heading, number: heading.number + 1 } : heading,
  );
}

/** Any heading that counts five columns or more, from 0 or 1, such as "Mot 1", "Mot 2"… */
function countedColumns(names: string[]): number[] {
  const stems = names.filter((name) => /^\D+1$/.test(name) && readHeading(name).role === 'unknown');
  const runs = stems.map((first) =>
    range(0, 2 * MOST_WORDS)
      .map((number) => names.indexOf(first.slice(0, -1) + number))
      .filter((column, number) => number > 0 || column >= 0),
  );
  return runs.find((run) => !run.slice(0, 5).includes(-1))?.filter((column) => column >= 0) ?? [];
}

const count = (headings: Heading[], role: Heading['role']) =>
  headings.filter((heading) => heading.role === role).length;

/** A `sure` header may start a table anywhere. A `likely` one could be a row of words, unless it is at the top. */
export function headerOdds(row: Row): 'sure' | 'likely' | null {
  // Columns of "Week 1", "Week 2"… are lists.
  if (filled(row).every(isOneOfSeries)) return null;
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

/** Whether the row is a header with a column for each word. */
export function headsWordColumns(row: Row): boolean {
  const cells = filled(row);
  if (cells.length < 4 || !headerOdds(row)) return false;
  const headings = headingsOf(row);
  const unfamiliar = bare(cells[0] ?? '') === 'answer' && count(headings, 'unknown') >= 5;
  return count(headings, 'word') >= 3 || (unfamiliar && !cells.some(headsRemarks));
}

/** These columns of words in the order of their headings' numbers, if they all have one. */
export function inHeadedOrder(columns: number[], header?: Row): number[] {
  const headings = header ? headingsOf(header) : [];
  const numberOf = (at: number) => {
    const heading = headings[at];
    return heading?.role === 'word' ? heading.number : 0;
  };
  return columns.every(numberOf) ? columns.toSorted((a, b) => numberOf(a) - numberOf(b)) : columns;
}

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
    language: all('language')[0],
  };
  headings.forEach((heading, at) => {
    if (heading.role !== 'word') return;
    if (columns.words[heading.number - 1] === undefined) columns.words[heading.number - 1] = at;
    else report(header, at, 'an earlier column has the same heading, so this one is left out.');
  });
  const [spanned] = all('words');
  if (spanned !== undefined && !columns.words.length) spreadWords(columns, spanned, header, rows);

  const others = all('unknown').filter((at) => header.cells[at] && at > (columns.answer ?? 0));
  if (!columns.words.length && spanned === undefined && others.length >= 5) {
    columns.words = others;
    report(
      header,
      columns.answer ?? 0,
      'this row is taken for the header. If it is to be played, put a header above it.',
    );
  }

  // A column of kinds may be headed anything, such as "Round" or "Category".
  const kinds = columns.type ?? typeColumn(rows);
  if (kinds !== undefined && kinds !== columns.answer && !columns.words.includes(kinds)) columns.type = kinds;
  if (columns.theme === columns.type) columns.theme = undefined;

  if (columns.answer === undefined) findAnswers(columns, all('unknown'), header, rows, report);
  return { header, columns, rows, kind: kindUnder(header, columns, hint) };
}

/** Looks for the answers of a table in which no column is headed "answer". */
function findAnswers(columns: Columns, unknown: number[], header: Row, rows: Row[], report: Report): void {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const { words, type } = columns;
  const needNone = (row: Row) =>
    MATERIAL_KINDS.some(
      (kind) => !kind.hasAnswer && kind.recognises?.(words.map((at) => row.cells[at ?? -1] ?? '')),
    );
  if (words.length >= LAYOUT_WORDS && type === undefined && share(sample, needNone) >= 0.5) return;

  const free = columnsOf(sample).filter(
    ({ at, content }) =>
      content !== 'numbers' &&
      at !== type &&
      !words.includes(at) &&
      (unknown.includes(at) || at >= header.cells.length),
  );
  const headed = free.find(({ at }) =>
    [headsTerms, mayHeadTerms].some((heads) => heads(header.cells[at] ?? '')),
  );
  const before = free.filter(({ at }) => at < (words[0] ?? 0));
  const likeliest =
    before.findLast(({ content }) => content === 'terms' || content === 'sentences') ?? before.at(-1);
  columns.answer = (headed ?? likeliest)?.at;
  // A program may number every column, the answers' too.
  if (columns.answer === undefined && words.length === widthOf(NARROWEST)) columns.answer = words.shift();
  if (!headed && columns.answer !== undefined)
    report(header, columns.answer, 'no column is headed "answer", so this one is taken for it.');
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
  { type, answer, words, wordList }: Columns,
  hint: Kind | undefined,
): Kind | undefined {
  if (wordList !== undefined) return undefined;
  if (!words.length)
    return kindHeading(header.cells[answer ?? -1]) ?? SINGLE_KINDS.find((kind) => kind === hint);
  if (words.length < LAYOUT_WORDS) {
    // Exactly a kind's words and no answer column is that kind with its answers missing.
    const exact = MATERIAL_KINDS.some(({ hasAnswer, wordCount }) => hasAnswer && wordCount === words.length);
    return nearestKind(words.length, answer !== undefined || exact);
  }
  if (answer === undefined) return nearestKind(words.length, false);
  // An export leaves a single word's type empty, whatever the file is called.
  return kindHeading(header.cells[answer]) ?? (type === undefined ? hint : undefined);
}
