import { isDeepStrictEqual } from 'node:util';
import { filled, type Row } from '../sheets/sheet.ts';
import { headerOdds, headsWordColumns, tableUnder } from './header.ts';
import { tableWithoutHeader } from './headerless.ts';
import { guessList } from './list.ts';
import { isAboutNotes, kindMentioned, kindNamed } from './names.ts';
import type { PreparedSheet } from './prepare.ts';
import { type Doubt, firstFilled, type Guess, type Report, SAMPLE_ROWS, typeColumn } from './table.ts';

/** A quick first look, since every row of a long sheet is asked whether it starts another table. */
const MAY_HEAD = /answer|type|(?:word|clue)\W{0,3}1$|^[a-q1]$/i;

/** Works out how a sheet is laid out. `language` picks among columns that translate one another. */
export async function findTables(sheet: PreparedSheet, language?: string): Promise<Guess> {
  const rows = sheet.body;
  const type = typeColumn(rows) ?? -1;
  const namesKind = (row: Row) => rows.length > 1 && kindNamed(row.cells[type]) && filled(row).length > 1;
  const headers = new Set(headersAmong(type < 0 ? rows : rows.filter((row) => !namesKind(row))));
  const mayBeNotes = !headers.size && isAboutNotes(sheet.name);
  const list = type < 0 && ![...headers].some(headsWordColumns) && (await guessList(sheet, language));
  if (list) return { ...list, mayBeNotes: list.mayBeNotes || mayBeNotes };

  const doubts: Doubt[] = [];
  const report: Report = (row, column, text) => doubts.push({ row, column, text });
  const starts = rows.flatMap((row, index) => (headers.has(row) ? [index] : []));
  const above = rows.slice(0, starts[0] ?? 1);
  const titles = above.filter((row) => filled(row).length === 1).slice(0, SAMPLE_ROWS);
  const hint =
    kindMentioned(sheet.name) ??
    kindMentioned([rows[0]?.section?.heading, ...titles.flatMap(filled)].join(' '));
  if (!starts.length) {
    const table = tableWithoutHeader(sheet, hint, report);
    return table ? { tables: [table], doubts, mayBeNotes } : { tables: [], doubts: [] };
  }
  const lone = titles.filter((row) => !filled(row).join().includes(' '));
  if (lone[0] && lone.length > 2)
    report(
      lone[0],
      firstFilled(lone[0]),
      'the words above the header are left out. Give them a sheet of their own.',
    );
  for (const row of above.filter((row) => namesKind(row) || new Set(filled(row)).size > 4)) {
    report(row, firstFilled(row), 'this row is above the header, so it is left out.');
  }
  const tables = starts.map((start, index) => {
    const body = rows.slice(start + 1, starts[index + 1]);
    const last = body.at(-1);
    const titlesNext =
      index + 1 < starts.length && last && filled(last).length === 1 && kindMentioned(filled(last).join());
    return tableUnder(rows[start] as Row, titlesNext ? body.slice(0, -1) : body, hint, report);
  });
  return { tables, doubts };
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
