import { filled, type Row } from '../sheets/sheet.ts';
import { headsTerms, isCategory, isPlural, soundsLikeTitle } from './list-names.ts';
import { isMarker } from './markers.ts';
import { singleKindMentioned } from './names.ts';
import { isItemWidth } from './shapes.ts';
import { SAMPLE_ROWS, share } from './table.ts';

const LONGEST_HEADING = 200;
const WRITTEN = [
  /^#{1,6} ?(\p{L}.*?)[ #]*$/u,
  /^\/\/ ?(.*)/,
  /^(.+):$/,
  /^\[(.+)\]$/,
  /^[-=*~]{2,9} ?(\p{L}.*?) ?[-=*~]{2,9}$/u,
];
/** Numbers writes its table's name above it. */
const TABLE_NAME = /^(?:.{1,40}: )?(?:table|tabla|tableau|tabelle) \d+(?:-\d+)?$/i;

const isRule = (cells: string[]) => cells.every((cell) => /^(?::?-{3,}:?|:-+:?|[=_*]{3,})$/.test(cell));
const isCapitals = (text: string) => text !== text.toLowerCase() && text === text.toUpperCase();
const startsSmall = (text: string) => /^\p{Ll}/u.test(text);
const followsGap = (row: Row, previous?: Row) => !previous || row.number > previous.number + 1;

/** Comments, ruled lines, totals and the like, which any table may have. */
export function isDecoration(row: Row): boolean {
  const cells = filled(row);
  const [first = ''] = cells;
  if (first.startsWith('# ')) return cells.length < 4;
  if (/^totals?:?$/i.test(first))
    return (
      (cells.length > 1 || row.cells.length > 4) &&
      cells.slice(1).every((cell) => /^[\d.,]+$/.test(cell)) &&
      cells.length < 6
    );
  return isRule(cells);
}

export const isTableName = (row: Row): boolean =>
  filled(row).length === 1 && TABLE_NAME.test(filled(row).join());

/** Marks the rows that are written as headings: "# Animals", "Animals:", "[Animals]", or underlined. */
export function markWrittenHeadings(rows: Row[]): void {
  const tagged =
    share(rows.slice(0, SAMPLE_ROWS), (row) => /^(#\p{L}|\[\p{L}{2})/u.test(filled(row)[0] ?? '')) > 0.6;
  rows.forEach((row, index) => {
    const cells = filled(row);
    const [text = ''] = cells;
    const next = rows[index + 1];
    const ruled = next && next.number === row.number + 1 && isRule(filled(next));
    if (row.leftOut && !text.startsWith('#')) return;
    if (cells.length > 1) {
      if (ruled) row.bold = true;
      if (/^(#{1,6}|\/\/) /.test(text) && !isItemWidth(cells.length)) row.leftOut = true;
      return;
    }
    if (tagged || text.length > LONGEST_HEADING || row.troubles) return;
    const written = WRITTEN.find((form) => form.test(text))?.exec(text)?.[1];
    const heading = written ?? (ruled && followsGap(row, rows[index - 1]) ? text : undefined);
    if (heading !== undefined) Object.assign(row, { leftOut: true, heading });
  });
}

/** Whether these cells stand out from the others as headings do, by their names or by how they are written. */
export function standOut(headings: string[], others: string[]): boolean {
  if (others.length < headings.length) return false;
  const unlike = (test: (cell: string) => boolean, least: number) =>
    share(headings, test) >= least && share(others, test) < 0.25;
  return (
    unlike((cell) => isCategory(cell) || soundsLikeTitle(cell), 0.5) ||
    (headings.length > 1 &&
      (unlike(isPlural, 1) || unlike(isCapitals, 1) || unlike((cell) => !startsSmall(cell), 1)))
  );
}

/** Marks the rows that only their place shows to be headings, and returns them. */
export function markLikelyHeadings(rows: Row[]): Row[] {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const isAlone = (row: Row) => filled(row).length === 1 && !row.troubles;
  const isMarked = (row?: Row) => row && (row.marked || (!isAlone(row) && isMarker(filled(row)[0] ?? '')));
  const startsGroup = (row: Row, index: number) =>
    isAlone(row) && followsGap(row, rows[index - 1]) && index + 1 < rows.length;
  const textOf = (row: Row) => filled(row)[0] ?? '';
  const isWide = (row?: Row) => row && !isAlone(row);

  let heads: (row: Row, index: number) => unknown;
  if (share(sample, isMarked) >= 0.5) {
    heads = (row, index) =>
      isAlone(row) &&
      !isMarked(row) &&
      isMarked(rows[index + 1]) &&
      (!isMarked(rows[index - 1]) ||
        followsGap(row, rows[index - 1]) ||
        isCategory(textOf(row)) ||
        isPlural(textOf(row)));
  } else if (share(sample, isWide) >= 0.4) {
    if (share(sample, (row) => isItemWidth(filled(row).length)) >= 0.4) return [];
    const spaced = share(sample, (row, index) => followsGap(row, rows[index - 1])) > 0.8;
    heads = (row, index) =>
      isAlone(row) &&
      isWide(rows[index + 1]) &&
      ((startsGroup(row, index) && !spaced) ||
        isCategory(textOf(row)) ||
        filled(rows[index + 1] as Row).length > 2);
  } else {
    const shouts = (row: Row) =>
      isAlone(row) && isCapitals(textOf(row)) && (textOf(row).length > 4 || isCategory(textOf(row)));
    const tests = [
      startsGroup,
      shouts,
      (row: Row) => isAlone(row) && isCategory(textOf(row)) && /[s\d]$/i.test(textOf(row)),
    ];
    const test = tests.find((each) => {
      const [found, others] = [sample.filter(each), sample.filter((row, index) => !each(row, index))];
      if (found.length < 2 || others.length < 1.5 * found.length || sample.indexOf(found[0] as Row) > 1)
        return false;
      const bold = found.every((row) => row.bold) && share(others, (row) => row.bold) < 0.25;
      return bold || standOut(found.map(textOf), others.map(textOf));
    });
    if (!test) return [];
    heads = test;
  }
  const headings = rows.filter(heads);
  // One at the top is a title or a header, which the user may choose to have read.
  if (headings.every((row) => row === rows[0] || (row === rows[1] && isAlone(rows[0] as Row)))) return [];
  for (const row of headings) Object.assign(row, { leftOut: true, heading: textOf(row) });
  return headings;
}

/** Tells each row what the heading above it says: a kind of single word, or else a theme. */
export function applyHeadings(rows: Row[]): void {
  let section: Row['section'];
  for (const row of rows) {
    const { heading } = row;
    if (heading === undefined) {
      if (section) row.section = section;
      continue;
    }
    const kind = singleKindMentioned(heading);
    section = { heading, kind, isTheme: !kind && heading.length <= 40 && !headsTerms(heading) };
  }
}
