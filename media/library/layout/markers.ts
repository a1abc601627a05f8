import { filled, type Row } from '../sheets/sheet.ts';
import { kindNamed } from './names.ts';
import { NARROWEST, widthOf } from './shapes.ts';
import { range, SAMPLE_ROWS } from './table.ts';

const BULLET = String.raw`[-*+–—>] |[•·▪◦●○■□☐☑☒✓✔➢➤‣⁃►→\uf0a7\uf0b7\p{Emoji_Presentation}]\ufe0f? ?|\[[ xX]?\] ?`;
const NUMBER = String.raw`[(\[]?#?\d{1,6}(?:\.\d{1,3}\.)?(?:\.-|\.?[)\]]|\.(?!\d)|: | [-–—] |[-–] ) ?|#\d{1,6} `;
const MARKER = new RegExp(`^(?:${BULLET}|${NUMBER}){1,3}(?=.)`, 'u');
/** These could be a word's own, as in -ISH and 12 MONKEYS, unless nearly every row has one. */
const WEAK_MARKER = /^(?:[-*–](?=\p{L})|\(?(?:[a-z]|[ivx]{1,6})[.)] |(\d{1,6})[ :–-](?=\p{L}))/iu;
const LABEL = /^(\p{L}{1,20}) ?#?\d{1,6} ?[.:)–-] (?=.)/u;
const MARKER_ALONE = new RegExp(`^(?:${BULLET}|${NUMBER}|\\d{1,6} |\\(?[a-z][.)] |o )$`, 'u');

/** A cell that only numbers or bullets its row. */
export const isMarker = (cell: string): boolean => cell.length < 12 && MARKER_ALONE.test(`${cell} `);

export function withoutMarker(cell: string): string {
  const rest = cell.replace(MARKER, '');
  const [label = '', name] = LABEL.exec(rest) ?? [];
  return name && (kindNamed(name) || /^(no|q|round)$/i.test(name)) ? rest.slice(label.length) : rest;
}

/** Takes numbers and bullets off the columns in which at least this share of the cells have them. */
export function stripMarkers(rows: Row[], least: number): void {
  const sample = rows.slice(0, SAMPLE_ROWS);
  // The one answer of a table may be #1 FAN.
  const fewest = sample.some((row) => filled(row).length >= widthOf(NARROWEST)) ? 2 : 1;
  for (const column of range(0, Math.max(0, ...sample.map(({ cells }) => cells.length)))) {
    const cells = sample.map((row) => row.cells[column] ?? '').filter(Boolean);
    const marked = cells.filter((cell) => withoutMarker(cell) !== cell).length;
    const weak = haveWeakMarkers(cells);
    if (!weak && marked < Math.max(Math.min(2, cells.length), least * cells.length, fewest)) continue;
    for (const row of rows) {
      const cell = row.cells[column];
      if (!cell || row.troubles?.[column]?.level === 'error') continue;
      const rest = withoutMarker(cell);
      row.cells[column] = weak && rest === cell ? cell.replace(WEAK_MARKER, '') : rest;
      if (row.cells[column] !== cell) row.marked = true;
    }
  }
}

function haveWeakMarkers(cells: string[]): boolean {
  const found = cells.map((cell) => WEAK_MARKER.exec(cell)).filter((match) => match !== null);
  const numbers = found.flatMap(([, number]) => (number ? [Number(number)] : []));
  const steps = numbers.filter((number, index) => number - 1 === numbers[index - 1]).length;
  return found.length >= Math.max(2, 0.6 * cells.length) && steps >= numbers.length / 2;
}
