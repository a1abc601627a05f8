import { hasTags } from '../sheets/markup.ts';
import { MAX_COLUMNS, type Row, type Sheet } from '../sheets/sheet.ts';
import { MAX_TEXT } from '../tidy.ts';
import { isMarker } from './markers.ts';
import { isItemWidth, WORD_COUNTS } from './shapes.ts';
import { lastFilled, SAMPLE_ROWS, share, wordsIn } from './table.ts';
import { listLength } from './word-list.ts';

const SIGNS = /[([{]|\.{3,}|[^\p{L}\p{N}\p{M}\s'’‘"“”.,;!?¿¡&%$£€()[\]{}]+/gu;
const KNOWN = /^(?::{1,2}|:-|-{1,2}|[–—=→⇒|~>/]|[-=]{1,2}>|\.{3,}|…+)$/;
/** As in "candour (n.) honesty". */
const WORD_CLASS = /^([^:,(]{1,40}) \((?:n|v|adj|adv|noun|verb|adjective|adverb)\.?\) ?[-–—:]? (.+)/i;
const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };
/** A separator is looked for only this far into a line. */
const REACH = 300;

interface Pair {
  sign: string;
  head: string;
  tail: string;
  /** A hyphen or a stroke with no space beside it, which may be part of a word. */
  tight: boolean;
}

/** A row's text from its first cell that is no number or bullet. */
interface Line {
  from: number;
  count: number;
  text: string;
}

const isBracket = ({ sign }: Pair) => sign in CLOSERS;
const isKnown = (pair: Pair) => isBracket(pair) || (!pair.tight && KNOWN.test(pair.sign));
const holdsList = ({ head, tail }: Pair) => Math.max(listLength(head), listLength(tail)) >= 4;
const textStart = (row: Row) => row.cells.findIndex((cell) => cell && !isMarker(cell));

/** Every way to divide the text in two at a run of signs. */
function pairsIn(text: string): Pair[] {
  if (hasTags(text.slice(0, REACH))) return [];
  const [, term, meaning] = WORD_CLASS.exec(text) ?? [];
  if (term && meaning) return [{ sign: '-', head: term, tail: meaning, tight: false }];
  return [...text.slice(0, REACH).matchAll(SIGNS)].slice(0, 12).flatMap(({ 0: sign, index }) => {
    const [before, after] = [text.slice(0, index), text.slice(index + sign.length)];
    const closer = CLOSERS[sign];
    if (closer && after.indexOf(closer) !== after.length - 1) return [];
    const [head, tail] = [before.trim(), (closer ? after.slice(0, -1) : after).trim().replace(/^, /, '')];
    if (!/[\p{L}\p{N}]/u.test(head) || !/[\p{L}\p{N}]/u.test(tail)) return [];
    if (/\d/.test(before.slice(-1)) && /^\d/.test(after)) return [];
    const tight = /^[-/_+*#@°]$/.test(sign) && head === before && !after.startsWith(' ');
    const divides = !tight || (sign === '/' ? tail.length > 2 : sign === '-' && tail.includes(' '));
    return divides ? [{ sign, head, tail, tight }] : [];
  });
}

/** Commas that were a line's own punctuation have already divided it, so its cells are joined again. */
function lineOf(row: Row, { separator }: Sheet): Line {
  const from = Math.max(0, textStart(row));
  const cells = row.cells.slice(from, lastFilled(row) + 1);
  const [first = ''] = cells;
  const punctuated = separator && separator !== '\t' ? !first.includes(separator) : cells.length >= 4;
  const hasListCell =
    cells.length > 1 && cells.slice(1).some((cell) => /[,;|]/.test(cell) && listLength(cell) >= 4);
  return punctuated && !hasListCell
    ? { from, count: cells.length, text: cells.join(', ') }
    : { from, count: 1, text: first };
}

/** The pairs whose separator ends an answer that comes first, or starts one that comes last. */
function pairsOf(row: Row, { from, count, text }: Line, spaced = false): Pair[] {
  const [first = '', last = ''] = [row.cells[from], row.cells[from + count - 1]];
  return pairsIn(text).filter(({ head, tail, tight }) => {
    if (head.length >= first.length)
      return (
        /[:=]$/.test(first) === false &&
        !tight &&
        tail.length < last.length &&
        (WORD_COUNTS.includes(count) || (spaced && count >= 4))
      );
    // "Star Wars: A New Hope" and five words is an item as it stands.
    return !isItemWidth(count) || (!tight && wordsIn(first.slice(head.length + 2).trim()) < 3);
  });
}

/**
 * Divides lines such as "Tent: Camp, Pole" and "kettle - boils water" into two cells, if most lines are alike.
 * Returns the separator that they share.
 */
export function splitPairs(
  sheet: Sheet,
  rows: Row[],
  onlyLists: boolean,
): { sign: string; known: boolean } | undefined {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const found = sample.map((row) => pairsOf(row, lineOf(row, sheet), sheet.spaced));
  const usual = commonestPair(found);
  if (!usual) return undefined;
  const choose = (pairs: Pair[]) => {
    const same = pairs.filter(({ sign, tight }) => sign === usual.sign && tight === usual.tight);
    // The first of two may be the answer's own.
    if (same[1] && same.length === 2 && !same[1].head.includes(',') && holdsList(same[1])) return same[1];
    return same[0] ?? pairs.find((pair) => isKnown(pair) && !isBracket(pair));
  };
  const pairs = found.map(choose).filter((pair) => pair !== undefined);
  const lists = share(pairs, holdsList) >= 0.5;
  const wide = sample.filter((row) => lineOf(row, sheet).count >= 4).length;
  const fewest = isKnown(usual) ? 2 : 3;
  const enough = lists
    ? pairs.length >= (isKnown(usual) ? 1 : Math.min(2, sample.length)) &&
      pairs.length > wide / 2 &&
      pairs.length >= sample.length / 4
    : !onlyLists && pairs.length >= Math.max(fewest, sample.length * (usual.tight ? 0.8 : 0.5));
  const aloneAndWhole =
    pairs.length === 1 && !sheet.spaced && sample.some((row) => isItemWidth(row.cells.length));
  if (!enough || aloneAndWhole) return undefined;

  for (const row of rows) {
    const line = lineOf(row, sheet);
    const pair = choose(pairsOf(row, line, sheet.spaced));
    if (pair) replaceCells(row, line, [pair.head, pair.tail]);
    else if (line.count === 1) replaceCells(row, line, [line.text, '']);
    else if (line.count > 2) replaceCells(row, line, [row.cells[line.from] ?? '', restOf(row, line)]);
  }
  return { sign: usual.sign, known: isKnown(usual) };
}

const restOf = (row: Row, { from, count }: Line) => row.cells.slice(from + 1, from + count).join(', ');

/** One pair with the separator that most lines have. A usual separator wins a tie, and then one that is no bracket. */
function commonestPair(found: Pair[][]): Pair | undefined {
  const tally = new Map<string, { pair: Pair; score: number }>();
  for (const pairs of found) {
    for (const [key, pair] of new Map(pairs.map((each) => [`${each.tight}${each.sign}`, each]))) {
      const weight = isBracket(pair) ? 0.9 : isKnown(pair) ? 1 : pair.tight ? 0.5 : 0.8;
      tally.set(key, { pair, score: (tally.get(key)?.score ?? 0) + weight });
    }
  }
  return [...tally.values()].sort((a, b) => b.score - a.score)[0]?.pair;
}

/** Divides "perro (m.)" into the word and its note, if most of the words have one. */
export function splitNotes(rows: Row[]): void {
  const noted = (row: Row) => pairsIn(row.cells[textStart(row)] ?? '').find(isBracket);
  const sample = rows.slice(0, SAMPLE_ROWS);
  if (sample.length < 3 || share(sample, noted) < 0.5 || sample.some((row) => lastFilled(row) > 3)) return;
  for (const row of rows) {
    const from = Math.max(0, textStart(row));
    const text = row.cells[from] ?? '';
    const pair = noted(row);
    replaceCells(row, { from, count: 1, text }, pair ? [pair.head, pair.tail] : [text, '']);
  }
}

/** Gives each word a cell, where whole lines of a CSV file have ended up in one column. */
export function splitRuns(sheet: Sheet, rows: Row[]): void {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const isRun = (row: Row) => {
    const text = row.cells[textStart(row)] ?? '';
    return /[,;|]/.test(text) && listLength(text) >= 4;
  };
  if (sample.some((row) => textStart(row) >= 0 && textStart(row) < lastFilled(row))) return;
  if (share(sample, isRun) < 0.5) return;
  for (const row of rows) {
    const from = textStart(row);
    const text = row.cells[from] ?? '';
    const cells = text.split(/[,;|]/).map((cell) => cell.trim());
    if (text && text.length <= MAX_TEXT && from + cells.length <= MAX_COLUMNS)
      replaceCells(row, { from, count: 1, text }, cells);
  }
  sheet.spaced = sample.some(({ cells }) => cells.length > 12) || sheet.spaced;
}

/** The new cells take on what was wrong with the old. */
function replaceCells(row: Row, { from, count }: Line, cells: string[]): void {
  row.cells.splice(from, count, ...cells);
  if (!row.troubles) return;
  const troubles = Object.entries(row.troubles);
  row.troubles = {};
  for (const [key, trouble] of troubles) {
    const column = Number(key);
    if (column < from) row.troubles[column] = trouble;
    else if (column >= from + count) row.troubles[column + cells.length - count] = trouble;
    else for (const index of cells.keys()) row.troubles[from + index] = trouble;
  }
}
