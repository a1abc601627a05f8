import Papa from 'papaparse';
import { decodeText } from './decode.ts';
import { likeliestSeparator, mendQuotes } from './separator.ts';
import {
  addFormulaError,
  addTrouble,
  MAX_COLUMNS,
  newSheet,
  type Row,
  rowKeeper,
  type Sheet,
  setCell,
} from './sheet.ts';

const SAMPLE_LENGTH = 30_000;
const FORMULA_ERROR = /^#(?:N\/A|(?:REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|ERROR)!|NAME\?)$/;
const DOUBTFUL_LETTERS =
  'these letters may be wrong, since the file is in an old encoding. Save it as "CSV UTF-8".';
const ANKI_LINES = /^(?:#(?:separator|html|tags|columns|notetype|deck|if matches|\w+ column):.*\n){1,20}/;
const ANKI_SEPARATORS = new Map(Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|' }));
const GAP = /(?<=[\p{L}.)]) {2,}(?=[\p{L}\d])/gu;

/** CSV, TSV, a list, or cells pasted from a spreadsheet or a chat. */
export function readDelimited(bytes: Uint8Array, name: string): Sheet {
  const { text: whole, doubtful } = decodeText(bytes);
  const lines = whole.replace(/\r+\n?/g, asLineFeeds).replace(/^```.*$/gm, '');
  const { body, declared, unwanted, html } = readPreamble(lines);
  const text = declared ? body : withTabsForGaps(body);
  const start = text.trimStart().slice(0, SAMPLE_LENGTH);
  const separator = declared ?? likeliestSeparator(start);
  const { mended, unclosed } = mendQuotes(text, separator);

  const spaced = start.split(`${separator} `).length > start.split(separator).length / 2 + 0.5;
  const sheet: Sheet = { ...newSheet(name), separator, spaced, html };
  const keep = rowKeeper();
  let [number, isRun] = [0, false];
  function addRow(cells: string[]) {
    const row: Row = { number, cells: [] };
    cells.forEach((cell, column) => {
      if (row.beyond === undefined)
        setCell(row, column, unwanted.includes(column) ? '' : cell && asTyped(cell));
      if (!cell || column >= MAX_COLUMNS) return;
      if (doubtful && /\P{ASCII}/u.test(cell)) addTrouble(row, column, 'warning', DOUBTFUL_LETTERS);
      if (FORMULA_ERROR.test(cell)) addFormulaError(row, column);
      if (unclosed.has(cell))
        addTrouble(row, column, 'error', 'a quotation mark is opened and never closed.');
    });
    keep(sheet, row);
  }
  Papa.parse<string[]>(mended, {
    delimiter: separator,
    newline: '\n',
    fastMode: false,
    step: ({ data }) => {
      number++;
      isRun ||= sheet.rows.length < 3 && isLongRun(data);
      if (isRun) for (const cell of data) addRow([cell]);
      else addRow(data);
    },
  });
  return sheet;
}

/** The lines in which Excel and Anki describe a file. Anki's name the columns that hold its own bookkeeping. */
function readPreamble(lines: string): { body: string; declared?: string; unwanted: number[]; html: boolean } {
  // Excel hides this line, so it takes no row number.
  const [sepLine = '', declared] = /^"?sep=([\t;,|:~])"?[\t;,]*\n/i.exec(lines) ?? [];
  const [anki = ''] = ANKI_LINES.exec(lines) ?? [];
  return {
    body: (anki.replace(/.+/g, '') + lines.slice(sepLine.length + anki.length)).trimEnd(),
    declared: declared ?? ANKI_SEPARATORS.get(/^#separator:(\w+)/m.exec(anki)?.[1]?.toLowerCase() ?? ''),
    html: anki.includes('#html:true'),
    unwanted: Array.from(anki.matchAll(/ column:(\d+)/g), ([, column]) => Number(column) - 1),
  };
}

/** Columns may be lined up with spaces. */
function withTabsForGaps(text: string): string {
  const lines = text.slice(0, SAMPLE_LENGTH).split('\n').filter(Boolean);
  const gapped = lines.filter((line) => /^[^\t,;|]*?\p{L} {2,}[\p{L}\d]/u.test(line));
  const isTable = lines.some((line) => /\t|\S[,;|]\S/.test(line));
  return !isTable && gapped.length > Math.max(1, 0.6 * lines.length) ? text.replace(GAP, '\t') : text;
}

/** More different words on a line than a table has columns. Each is then given a row of its own. */
const isLongRun = (cells: string[]) =>
  cells.length > MAX_COLUMNS &&
  new Set(cells.slice(0, 10 * MAX_COLUMNS).filter((cell) => /^\D+$/.test(cell))).size > 0.9 * MAX_COLUMNS &&
  !cells.slice(0, 10).some((cell) => /\d/.test(cell));

/** Returns that lead up to a line feed are one line's end with it. Any others end a line each. */
const asLineFeeds = (ends: string) => '\n'.repeat(ends.endsWith('\n') ? 1 : ends.length);

/** Programs write 1984 as 1984.0, and 007 as ="007". */
const asTyped = (cell: string) => cell.replace(/^\s*(\d+)[.,]0{1,2}\s*$|^="([^"]*)"$/, '$1$2');
