import type { Row } from '../sheets/sheet.ts';
import { isMarker } from './markers.ts';
import { difficultyNamed } from './names.ts';
import { lastFilled, range, share, wordsIn } from './table.ts';
import { areWordLists } from './word-list.ts';

/** What a column holds, going by its cells. `labels` repeat themselves, as themes do. */
export type Content = 'numbers' | 'levels' | 'labels' | 'lists' | 'sentences' | 'terms';

export interface Column {
  at: number;
  /** Those with something in them. */
  cells: string[];
  content: Content;
  meanWords: number;
}

/** The columns of these rows that are not empty. */
export function columnsOf(rows: Row[]): Column[] {
  return range(0, Math.max(0, ...rows.map(lastFilled)) + 1).flatMap((at) => {
    const cells = rows.map((row) => row.cells[at] ?? '').filter(Boolean);
    if (!cells.length) return [];
    const meanWords = cells.reduce((sum, cell) => sum + Math.min(wordsIn(cell), 8), 0) / cells.length;
    return [{ at, cells, meanWords, content: contentOf(cells, meanWords) }];
  });
}

function contentOf(cells: string[], meanWords: number): Content {
  if (share(cells, (cell) => isMarker(cell) || !/\p{L}/u.test(cell)) > 0.7) return 'numbers';
  if (areWordLists(cells)) return 'lists';
  if (cells.length > 1 && cells.every((cell) => cell.length < 10 && difficultyNamed(cell))) return 'levels';
  if (cells.length > 2 && new Set(cells).size <= 0.6 * cells.length) return 'labels';
  return meanWords >= 2.75 ? 'sentences' : 'terms';
}

/** Whether each column is filled from the top down to its own end, and some end well before others. */
export function areRagged(rows: Row[], columns: Column[]): boolean {
  const unbroken = columns.every(({ at, cells }) =>
    rows.slice(0, cells.length).every((row) => row.cells[at]),
  );
  const lengths = columns.map(({ cells }) => cells.length);
  const outlastsNeighbour = lengths.some((length, index) => length > (lengths[index - 1] ?? length));
  return unbroken && outlastsNeighbour && new Set(lengths).size > 2;
}
