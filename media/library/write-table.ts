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

/** The first row of each sheet is its header. Strings go in Text cells, so they need no apostrophe. */
export async function toXlsx(sheets: Record<string, Table>): Promise<Uint8Array> {
  const { default: writeExcelFile } = await import('write-excel-file/node');
  return writeExcelFile(
    Object.entries(sheets).map(([sheet, rows]) => ({
      sheet,
      stickyRowsCount: 1,
      columns: (rows[0] ?? []).map((_, column) => ({ width: widthOf(rows, column) })),
      data: rows.map((row, index) => row.map((cell) => xlsxCell(cell, index === 0))),
    })),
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
