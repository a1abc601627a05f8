import { filled, type Row } from '../sheets/sheet.ts';
import { WORD_COUNTS } from './shapes.ts';
import { SAMPLE_ROWS, share, wordsIn } from './table.ts';

/** Where every other line is the words or the definition of the line above it, makes each two lines one row. */
export function joinLines(rows: Row[]): void {
  if (rows.length < 4 || rows.length % 2) return;
  const sample = rows.slice(0, SAMPLE_ROWS);
  const [heads, tails] = [0, 1].map((parity) => sample.filter((_, at) => at % 2 === parity)) as [
    Row[],
    Row[],
  ];
  const lengthOf = (row: Row) => wordsIn(filled(row).join(' '));
  if (heads.some((row) => filled(row).length > 1) || rows.some((row) => row.troubles)) return;
  const areWords = tails.every(
    (row) => WORD_COUNTS.includes(filled(row).length) && lengthOf(row) < 1.5 * filled(row).length,
  );
  const areDefinitions =
    share(heads, (row) => lengthOf(row) < 3) > 0.9 && share(tails, (row) => lengthOf(row) > 3) >= 0.75;
  if (!areWords && !(areDefinitions && share(tails, (row) => filled(row).length < 3) > 0.75)) return;

  for (let at = 0; at < rows.length; at += 2) {
    const [head, tail] = [rows[at] as Row, rows[at + 1] as Row];
    head.cells = [...filled(head), filled(tail).join(', ')];
    tail.leftOut = true;
  }
}
