import { MATERIAL_KINDS } from '../../show/games/material.ts';
import type { Item } from '../../show/wire/material.ts';
import { tableOf } from './export-table.ts';
import { toCsv, toXlsx } from './write-table.ts';

export type SheetFormat = 'csv' | 'xlsx';

export async function exportItems(
  items: readonly Item[],
  format: SheetFormat,
  language?: string,
): Promise<Uint8Array> {
  const table = tableOf(items, language);
  return format === 'csv' ? Buffer.from(toCsv(table)) : toXlsx({ Words: table }, { toFillIn: true });
}

/** One model-written example of each kind, to type over. */
export const TEMPLATE_ITEMS: Item[] = MATERIAL_KINDS.map(({ kind, example }) => ({ kind, ...example }));
