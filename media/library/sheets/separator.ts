import Papa from 'papaparse';
import { WIDTHS } from '../layout/shapes.ts';
import { ENTITY } from './markup.ts';

const SEPARATORS = ['\t', ';', ',', '|'];

const rowsOf = (text: string, delimiter: string) =>
  Papa.parse<string[]>(mendQuotes(text, delimiter).mended, { delimiter, newline: '\n' }).data;

/** A row of a table has many cells; a comma or semicolon inside a cell makes only two or three. */
export function likeliestSeparator(sample: string): string {
  const start = sample.replace(ENTITY, '');
  const scores = SEPARATORS.map((delimiter) =>
    rowsOf(start, delimiter)
      .map(({ length }) => (length >= 5 ? 10 : Math.min(length - 1, 1)))
      .reduce((sum, score) => sum + score, 0),
  );
  const best = Math.max(...scores);
  const commonest = (best > 0 && SEPARATORS[scores.indexOf(best)]) || ',';
  return SEPARATORS.find((other) => other !== commonest && encloses(start, other, commonest)) ?? commonest;
}

/** Whether `outer` divides the columns, and `inner` only the words in one of them, as in "Tent | Camp, Pole, Peg". */
function encloses(start: string, outer: string, inner: string): boolean {
  const lines = start
    .split('\n')
    .map((line) => line.replace(/"[^"]*"/g, (quoted) => (quoted.includes(inner) ? `x${inner}x` : 'x')).trim())
    .filter((line) => line.includes(inner));
  const enclosed = lines.filter((line) => {
    const at = line.indexOf(outer);
    if (at < 0) return false;
    const cells = line.split(inner).length;
    if (outer === '\t') return true;
    // The words may come first, with the answer after them.
    if (at > line.indexOf(inner)) return inner === ',' && at > line.lastIndexOf(inner) && isShort(cells);
    // A comma with a space after it may be part of an answer, as in "Paris, Texas".
    return outer !== ',' || line[at + 1] !== ' ' || isShort(cells);
  });
  return enclosed.length > 0 && enclosed.length >= 0.8 * lines.length;
}

/** One cell short of an item. */
const isShort = (cells: number) => WIDTHS.includes(cells + 1);

/** Allows spaces round a quoted cell, and keeps a stray quotation mark from swallowing the rows after it. */
export function mendQuotes(text: string, separator: string) {
  const unclosed = new Set<string>();
  const quoted = '"[^"]*(?:""[^"]*){0,1000}"';
  const cell = new RegExp(
    `(?<=^|[${separator}])(?: *(${quoted}) *(?=[${separator}]|$)|"[^${separator}\\n]*)`,
    'gm',
  );
  const mended = text.replace(cell, (found, proper?: string) => {
    if (proper) return proper;
    if (!found.includes('"', 1)) unclosed.add(found);
    return `"${found.replaceAll('"', '""')}"`;
  });
  return { mended, unclosed };
}
