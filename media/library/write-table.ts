import Papa from 'papaparse';
import { guard, unguard } from './text-guard.ts';

export type Table = readonly (readonly (string | number | null | undefined)[])[];

export const CSV_TYPE = 'text/csv; charset=utf-8';
export const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** Strings stay text in a spreadsheet and numbers stay numbers. Without the byte-order mark, Excel garbles accents. */
export function toCsv(rows: Table): string {
  const guarded = rows.map((row) => row.map((cell) => (typeof cell === 'string' ? guard(cell) : cell)));
  return `\uFEFF${Papa.unparse(guarded, { newline: '\r\n' })}\r\n`;
}

/** Gives each column the style of the first cell below the header, so that the empty cells have it too. */
function styleWholeColumns(sheet: string): string {
  const [, style] = /<c r="A2"[^>]*( s="\d+")/.exec(sheet) ?? [];
  return style ? sheet.replaceAll('<col ', `<col${style.replace('s=', 'style=')} `) : sheet;
}

/**
 * The first row of each sheet is its header. Strings go in Text cells, so they need no apostrophe. In a sheet
 * that is `toFillIn` every cell is Text, or a spreadsheet would make 7 of 007 and a date of 9/11.
 */
export async function toXlsx(sheets: Record<string, Table>, { toFillIn = false } = {}): Promise<Uint8Array> {
  const { default: writeExcelFile } = await import('write-excel-file/node');
  return writeExcelFile(
    Object.entries(sheets).map(([sheet, rows]) => ({
      sheet,
      stickyRowsCount: 1,
      columns: (rows[0] ?? []).map((_, column) => ({ width: widthOf(rows, column) })),
      data: rows.map((row, index) => row.map((cell) => xlsxCell(cell, index === 0))),
    })),
    {
      features: toFillIn
        ? [{ files: { transform: { 'xl/worksheets/sheet{id}.xml': { transform: styleWholeColumns } } } }]
        : [],
    },
  ).toBuffer();
}

function xlsxCell(cell: Table[number][number], heading: boolean) {
  if (typeof cell !== 'string') return cell ?? null;
  const text = unguard(cell) === cell ? cell : guard(cell);
  // The writer loses the sign for a lost letter and a word such as "constructor". A spreadsheet reads _x0041_ as a letter.
  const escaped = text.replace(/_(?=x[\da-fA-F]{4}[_\ufffd])/g, '_x005F_').replaceAll('\ufffd', '_xFFFD_');
  const value = text in Object.prototype ? `${text} ` : escaped;
  return { value, type: String, format: '@', ...(heading && { fontWeight: 'bold' as const }) };
}

const widthOf = (rows: Table, column: number) =>
  Math.min(40, Math.max(12, ...rows.slice(0, 200).map((row) => String(row[column] ?? '').length + 4)));
