import Papa from 'papaparse';
import { languageName, languageNamed } from '../../show/wire/language-names.ts';
import { isEnglish } from '../../show/wire/letters.ts';
import { bare, counted } from '../../show/wire/library.ts';
import { Refusal } from '../../show/wire/refusal.ts';
import type { SheetFormat } from '../library/export.ts';
import { decodeText } from '../library/sheets/decode.ts';
import { readSheets } from '../library/sheets/read-sheets.ts';
import { type Row, setCell } from '../library/sheets/sheet.ts';
import { tidy } from '../library/tidy.ts';
import { isZip } from '../library/unzip.ts';
import { toCsv, toXlsx } from '../library/write-table.ts';
import { builtInLines, type Lines } from './built-in.ts';
import { faultIn } from './check-line.ts';

const FAULTS_TOLD = 5;

const usualLine = (tag: string, id: string, english: Lines) =>
  builtInLines(tag)[id] ?? (isEnglish(tag) ? english[id] : undefined);

/** Every line, for a producer to reword or translate. The last column's heading names the language. */
export async function writeLines(input: { tag: string; own: Lines; english: Lines; format: SheetFormat }) {
  const { tag, own, english, format } = input;
  const table = [
    ['id', 'original', `${languageName(tag)} (${tag})`],
    ...Object.entries(english).map(([id, line]) => [id, line, own[id] ?? usualLine(tag, id, english)]),
  ];
  return format === 'csv' ? Buffer.from(toCsv(table)) : toXlsx({ Lines: table }, { toFillIn: true });
}

export interface LinesRead {
  tag: string;
  /** By id. Null where the file leaves a line empty, or as Watchword has it. */
  lines: Record<string, string | null>;
  warnings: string[];
}

/** Throws a `Refusal` if any line would not work, since half a wording would go unnoticed until the show. */
export async function readLines({
  bytes,
  english,
}: {
  bytes: Uint8Array;
  english: Lines;
}): Promise<LinesRead> {
  const { tag, rows, idColumn, lineColumn, width } = tableIn(await sheetsIn(bytes));
  const lines: LinesRead['lines'] = {};
  const [faults, unknown]: [string[], string[]] = [[], []];
  for (const { number, cells } of rows) {
    const [id = '', typed = ''] = [cells[idColumn], cells[lineColumn]];
    const original = Object.hasOwn(english, id) && english[id];
    if (!original) {
      if (typed) unknown.push(`"${id.slice(0, 60)}" in row ${number}`);
      continue;
    }
    // To the parser, a straight apostrophe before a brace would make plain text of what follows.
    const line = typed.replace(/'(?=[{}#])/g, '’');
    const cut = lineColumn === width - 1 && cells.slice(width).some(Boolean);
    const fault = cut
      ? 'it runs on past the last column. Put quotation marks round a line that has a comma.'
      : line && faultIn(line, original);
    if (fault) faults.push(`Row ${number} (${id}): ${fault}`);
    lines[id] = line && line !== tidy(usualLine(tag, id, english) ?? '') ? line : null;
  }
  if (faults.length) {
    const more = faults.length > FAULTS_TOLD ? [`And ${faults.length - FAULTS_TOLD} more.`] : [];
    throw new Refusal(400, ['Nothing was changed.', ...faults.slice(0, FAULTS_TOLD), ...more].join('\n'));
  }
  if (!Object.keys(lines).length) throw new Refusal(400, 'No row of this file has the id of a line.');
  const ids = `${counted(unknown.length, ['row has an id', 'rows have ids'])} that Watchword does not know`;
  return { tag, lines, warnings: unknown.length ? [`Left out: ${ids}, such as ${unknown[0]}.`] : [] };
}

/** The importer of words picks the separator that makes the widest rows, which commas inside braces would mislead. */
async function sheetsIn(bytes: Uint8Array): Promise<Row[][]> {
  if (isZip(bytes)) return (await readSheets(bytes, 'lines')).map(({ rows }) => rows);
  const text = decodeText(bytes).text.replace(/\r\n?/g, '\n');
  const delimiter = /^[ "]*id[ "]*([,;\t])/im.exec(text)?.[1];
  const rows = Papa.parse<string[]>(text, { delimiter }).data.map((cells, index) => {
    const row: Row = { number: index + 1, cells: [] };
    for (const [column, cell] of cells.entries()) setCell(row, column, cell);
    return row;
  });
  return [rows];
}

function tableIn(sheets: Row[][]) {
  for (const rows of sheets) {
    const top = rows.findIndex(({ cells }) => cells.some((cell) => bare(cell) === 'id'));
    const header = rows[top]?.cells ?? [];
    const idColumn = header.findIndex((cell) => bare(cell) === 'id');
    const tags = header.map((cell, column) =>
      column === idColumn ? undefined : languageNamed(/\(([\w-]+)\)$/.exec(cell)?.[1] ?? cell),
    );
    const lineColumn = tags.findLastIndex(Boolean);
    const tag = tags[lineColumn];
    if (tag) return { tag, rows: rows.slice(top + 1), idColumn, lineColumn, width: header.length };
    if (header.length > 1)
      throw new Refusal(
        400,
        `"${header.at(-1)?.slice(0, 40)}" is not a language that Watchword knows by name. Head the last column with its tag, such as "la" or "pt-BR".`,
      );
  }
  throw new Refusal(
    400,
    'This is not a file of lines. It needs a column headed "id", and one headed with a language, such as "Italian" or "it". Save the lines first, and work on that file.',
  );
}
