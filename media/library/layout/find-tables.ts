import { isDeepStrictEqual } from 'node:util';
import { filled, type Row, type Sheet } from '../sheets/sheet.ts';
import { headerOdds, isListHeader, tableUnder } from './header.ts';
import { tableWithoutHeader } from './headerless.ts';
import { isAboutNotes, kindMentioned, kindNamed } from './names.ts';
import { firstFilled, type Report, SAMPLE_ROWS, typeColumn, type WordTable } from './table.ts';

/** A quick first look, since every row of a long sheet is asked whether it starts another table. */
const MAY_HEAD = /answer|type|(?:word|clue)\W*1$|^[a-q1]$/i;

export function findTables(sheet: Sheet, report: Report): WordTable[] {
  const rows = sheet.rows.filter((row) => !isDecoration(row));
  const type = typeColumn(rows) ?? -1;
  const namesKind = (row: Row) => rows.length > 1 && kindNamed(row.cells[type]) && filled(row).length > 1;
  const clear = headersAmong(rows.filter((row) => !namesKind(row)));
  const headers = new Set(clear.length || type >= 0 ? clear : listHeader(rows, sheet));
  const starts = rows.flatMap((row, index) => (headers.has(row) ? [index] : []));

  const above = rows.slice(0, starts[0] ?? 1);
  const titles = above.filter((row) => filled(row).length === 1).slice(0, SAMPLE_ROWS);
  const hint = kindMentioned(sheet.name) ?? kindMentioned(titles.flatMap(filled).join(' '));
  if (!starts.length) {
    const table = !isAboutNotes(sheet.name) && tableWithoutHeader(rows, hint, report);
    return table ? [table] : [];
  }
  for (const row of above.filter((row) => namesKind(row) || new Set(filled(row)).size > 4)) {
    report('warning', row, firstFilled(row), 'this row is above the header, so it is left out.');
  }
  return starts.map((start, index) => {
    const body = rows.slice(start + 1, starts[index + 1]);
    const last = body.at(-1);
    const titlesNext =
      index + 1 < starts.length && last && filled(last).length === 1 && kindMentioned(filled(last).join());
    return tableUnder(rows[start] as Row, titlesNext ? body.slice(0, -1) : body, hint, report);
  });
}

function headersAmong(rows: Row[]): Row[] {
  const headers: Row[] = [];
  let wideRows = 0;
  rows.forEach((row, index) => {
    const atTop = !headers.length && wideRows < 2 && index < SAMPLE_ROWS;
    const odds = atTop || row.cells.some((cell) => MAY_HEAD.test(cell)) ? headerOdds(row) : null;
    const next = rows[index + 1];
    // A header that is only likely gives way to a sure one under it, and to rows of the same pattern.
    const first = atTop && odds && !(next && filled(next).length > 4 && headerOdds(next));
    if (odds === 'sure' || first || (odds && isDeepStrictEqual(row.cells, headers[0]?.cells)))
      headers.push(row);
    else if (new Set(filled(row)).size > 4) wideRows++;
  });
  return headers;
}

/** Comments, ruled lines and totals. */
function isDecoration(row: Row): boolean {
  const [first = '', ...rest] = filled(row);
  if (first.startsWith('# ')) return rest.length < 3;
  if (/^totals?:?$/i.test(first))
    return (
      (rest.length > 0 || row.cells.length > 4) &&
      rest.every((cell) => /^[\d.,]+$/.test(cell)) &&
      rest.length < 5
    );
  return [first, ...rest].every((cell) => /^:?-{3,}:?$/.test(cell));
}

/** The header of a sheet too narrow for anything but a list of answers. Only titles may stand above it. */
function listHeader(rows: Row[], sheet: Sheet): Row[] {
  if (isAboutNotes(sheet.name) || rows.slice(0, SAMPLE_ROWS).some((row) => filled(row).length > 4)) return [];
  for (const [index, row] of rows.slice(0, 10).entries()) {
    const next = rows[index + 1];
    const text = filled(row).join(' ');
    // A kind's name may be a title, with "Answer" under it.
    const setApart = next && (next.number > row.number + 1 || /s$/i.test(text) || filled(next).length > 1);
    if (setApart && filled(row).length === 1 && isListHeader(next)) continue;
    if (isListHeader(row)) return [row];
    if (!text.includes(' ')) break;
  }
  return [];
}
