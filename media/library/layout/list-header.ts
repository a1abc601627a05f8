import { filled, type Row } from '../sheets/sheet.ts';
import { columnsOf } from './columns.ts';
import {
  headsRemarks,
  headsTerms,
  isCategory,
  isOneOfSeries,
  isPlural,
  languageHeading,
  mayHeadTerms,
  soundsLikeTitle,
} from './list-names.ts';
import { isMarker } from './markers.ts';
import { kindMentioned, kindNamed, readHeading } from './names.ts';
import { standOut } from './sections.ts';
import { LAYOUT_WORDS } from './shapes.ts';
import { share, wordsIn } from './table.ts';
import { listLength } from './word-list.ts';

/** What stands above a list. */
export interface ListTop {
  titles: Row[];
  header?: Row;
  /** `named` by known headings, `categories` over columns of words, or `guessed` from its place alone. */
  as?: 'named' | 'categories' | 'guessed';
}

const MOST_TITLES = 5;
const NO_RANK = 99;

/** How surely a heading is that of the answers' column. The lowest is the surest. */
export function answerRank(cell = ''): number {
  const heading = readHeading(cell);
  if (heading.role === 'answer' && heading.rank < 4) return heading.rank;
  if (headsTerms(cell) || (cell && kindNamed(cell))) return 4;
  if (languageHeading(cell)) return 5;
  return heading.role === 'answer' || mayHeadTerms(cell) ? 6 : NO_RANK;
}

export const mayHeadAnswers = (cell = ''): boolean => answerRank(cell) < NO_RANK;

const isKnown = (cell: string) =>
  mayHeadAnswers(cell) ||
  headsRemarks(cell) ||
  !['unknown', 'word'].includes(readHeading(cell).role) ||
  /^(#|no\.?|nr\.?|id|number)$/i.test(cell);

const textCells = (row: Row) => filled(row).filter((cell) => !isMarker(cell));

/** Finds the titles and the header of a sheet that has no column for each of an item's words. */
export function listTop(sample: Row[]): ListTop {
  const titles: Row[] = [];
  for (const [index, row] of sample.slice(0, MOST_TITLES + 1).entries()) {
    const below = sample.slice(index + 1);
    if (filled(row).length > 1) {
      const as = headerSort(row, below);
      if (as) return { titles, header: row, as };
    } else if (headsOneColumn(row, below)) {
      // A kind's name may be a title, with "Answer" under it.
      const [next] = below;
      const setApart = next && (next.number > row.number + 1 || /s$/i.test(filled(row).join()));
      const headedNext =
        next &&
        (filled(next).length > 1
          ? headerSort(next, below.slice(1))
          : setApart && answerRank(filled(next).join()) < 5);
      if (!headedNext)
        return { titles, header: row, as: answerRank(filled(row).join()) < 5 ? 'named' : 'guessed' };
      titles.push(row);
      continue;
    }
    if (!isTitle(row, below)) break;
    titles.push(row);
  }
  return { titles };
}

function headsOneColumn(row: Row, below: Row[]): boolean {
  const text = filled(row).join();
  if (row.marked) return false;
  if (answerRank(text) < 5 || readHeading(text).role === 'words') return true;
  // A list of languages may start with Spanish.
  if (text.length > 3 && languageHeading(text))
    return below.length > 0 && !below.slice(0, 5).some((next) => languageHeading(filled(next).join()));
  return below.length > 0 && /^(items?|text|names|entries)$/i.test(text);
}

function headerSort(row: Row, below: Row[]): ListTop['as'] {
  if (row.marked) return undefined;
  const cells = filled(row);
  const columns = columnsOf(below);
  const others = below.flatMap(textCells);
  const allTerms = columns.every(({ content }) => content === 'terms');
  const wide = cells.length > 4;

  const known = share(cells, isKnown);
  const rank = Math.min(...cells.map(answerRank));
  // A wide row of such words may be an item about dictionaries.
  const named = wide
    ? known >= 0.5 && (!allTerms || !below.length)
    : known > 0.5 || (rank < 5 && share(cells, (cell) => wordsIn(cell) < 4) === 1);
  const listsLanguages = share(others, (cell) => cell.length > 3 && languageHeading(cell)) > 0.5;
  if (rank < NO_RANK && named && !listsLanguages) return 'named';
  if (!below.length) return undefined;

  const overOtherContent = columns.some(({ at, content, cells: under }) => {
    const cell = row.cells[at] ?? '';
    if (content === 'lists') return cell && wordsIn(cell) < 4 && listLength(cell) < 2;
    return content === 'numbers' && under.length > 1 && /^\p{L}{2}/u.test(cell) && !wide;
  });
  if (overOtherContent && cells.length >= columns.length) return 'guessed';
  if (areCategories(textCells(row), others)) return 'categories';
  return !wide && row.bold && !below.some(({ bold }) => bold) ? 'guessed' : undefined;
}

/** A row that is as wide as an item needs better reasons than a narrow one. */
function areCategories(cells: string[], others: string[]): boolean {
  if (cells.length < 2 || cells.some((cell) => wordsIn(cell) > 3)) return false;
  if (cells.every(isOneOfSeries)) return true;
  if (cells.every((cell) => /^\p{L}$/u.test(cell))) return cells.length !== LAYOUT_WORDS;
  if (cells.length < 5) return standOut(cells, others);
  const isHeading = (cell: string) => isCategory(cell) || isPlural(cell);
  return (
    !mayHeadAnswers(cells[0]) &&
    share(others, isHeading) < 0.3 &&
    (share(cells, isCategory) >= 0.8 ||
      (isHeading(cells[0] ?? '') && share(cells, isHeading) >= 0.8 && share(cells, isCategory) >= 0.3) ||
      (cells.every(isPlural) && others.length >= 2 * cells.length))
  );
}

function isTitle(row: Row, below: Row[]): boolean {
  const [next, third] = below;
  const cells = filled(row);
  const text = cells.join(' ');
  if (!next || row.marked || row.troubles) return false;
  const standsApart =
    next.number > row.number + 1 && (third ? third.number === next.number + 1 : wordsIn(text) > 1);
  const usualWidth = Math.min(...below.slice(0, 3).map((each) => filled(each).length));
  if (cells.length > 1)
    return cells.length < 4 && cells.length !== usualWidth && (standsApart || soundsLikeTitle(text));
  if (standsApart || next.marked || usualWidth > 1 || soundsLikeTitle(text)) return true;
  if (wordsIn(text) > 1 && kindMentioned(text)) return true;
  const others = below.map((each) => filled(each).join(' '));
  if (wordsIn(text) > 2) return others.every((other) => wordsIn(other) < Math.max(2, wordsIn(text) - 1));
  return others.length > 1 && isPlural(text) && standOut([text], others) && share(others, isPlural) < 0.5;
}
