import Papa from 'papaparse';
import { decodeText } from './decode.ts';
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

const SEPARATORS = ['\t', ';', ',', '|'];
const FORMULA_ERROR = /^#(?:N\/A|(?:REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|ERROR)!|NAME\?)$/;
const DOUBTFUL_LETTERS =
  'these letters may be wrong, since the file is in an old encoding. Save it as "CSV UTF-8".';

/** CSV, TSV, or cells pasted from a spreadsheet or a chat. */
export function readDelimited(bytes: Uint8Array, name: string): Sheet {
  const { text: whole, doubtful } = decodeText(bytes);
  const lines = whole.replace(/\r+\n?/g, asLineFeeds).replace(/^```.*$/gm, '');
  // Excel hides this line, so it takes no row number.
  const [sepLine = '', declared] = /^"?sep=([\t;,|:~])"?[\t;,]*\n/i.exec(lines) ?? [];
  const text = lines.slice(sepLine.length).trimEnd();
  const separator = declared ?? likeliestSeparator(text.trimStart().slice(0, 30_000));
  const { mended, unclosed } = mendQuotes(text, separator);

  const sheet: Sheet = { ...newSheet(name), separator };
  const keep = rowKeeper();
  let number = 0;
  Papa.parse<string[]>(mended, {
    delimiter: separator,
    newline: '\n',
    fastMode: false,
    step: ({ data }) => {
      const row: Row = { number: ++number, cells: [] };
      data.forEach((cell, column) => {
        if (row.beyond === undefined) setCell(row, column, cell && asTyped(cell));
        if (!cell || column >= MAX_COLUMNS) return;
        if (doubtful && /\P{ASCII}/u.test(cell)) addTrouble(row, column, 'warning', DOUBTFUL_LETTERS);
        if (FORMULA_ERROR.test(cell)) addFormulaError(row, column);
        if (unclosed.has(cell))
          addTrouble(row, column, 'error', 'a quotation mark is opened and never closed.');
      });
      keep(sheet, row);
    },
  });
  return sheet;
}

/** Returns that lead up to a line feed are one line's end with it. Any others end a line each. */
const asLineFeeds = (ends: string) => '\n'.repeat(ends.endsWith('\n') ? 1 : ends.length);

/** Programs write 1984 as 1984.0, and 007 as ="007". */
const asTyped = (cell: string) => cell.replace(/^\s*(\d+)[.,]0{1,2}\s*$|^="([^"]*)"$/, '$1$2');

/** A row of a table has many cells; a comma or semicolon inside a cell makes only two or three. */
function likeliestSeparator(start: string): string {
  const scores = SEPARATORS.map((delimiter) =>
    Papa.parse<string[]>(mendQuotes(start, delimiter).mended, { delimiter, newline: '\n' })
      .data.map(({ length }) => (length >= 5 ? 10 : Math.min(length - 1, 1)))
      .reduce((sum, score) => sum + score, 0),
  );
  const best = Math.max(...scores);
  return (best > 0 && SEPARATORS[scores.indexOf(best)]) || ',';
}

/** Allows spaces round a quoted cell, and keeps a stray quotation mark from swallowing the rows after it. */
function mendQuotes(text: string, separator: string) {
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
