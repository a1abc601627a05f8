import type { SheetFormat } from '../../../media/library/export.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { FileReply } from '../parts.ts';

export function formatOf(query: URLSearchParams): SheetFormat {
  const format = query.get('format') ?? 'csv';
  if (format === 'csv' || format === 'xlsx') return format;
  throw new Refusal(400, 'The format must be csv or xlsx.');
}

export async function sheetReply(bytes: Uint8Array, name: string, format: SheetFormat): Promise<FileReply> {
  const { CSV_TYPE, XLSX_TYPE } = await import('../../../media/library/write-table.ts');
  return new FileReply(bytes, format === 'csv' ? CSV_TYPE : XLSX_TYPE, `watchword-${name}.${format}`);
}
