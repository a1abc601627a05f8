import { MATERIAL_KINDS } from '../../show/games/material.ts';
import type { Item } from '../../show/wire/material.ts';
import { tableOf } from './export-table.ts';
import { toCsv, toXlsx } from './write-table.ts';

export type SheetFormat = 'csv' | 'xlsx';

export const exportItems = async (items: readonly Item[], format: SheetFormat): Promise<Uint8Array> =>
  format === 'csv'
    ? Buffer.from(toCsv(tableOf(items)))
    : toXlsx({ Words: tableOf(items) }, { toFillIn: true });

/** One model-written example of each kind, to type over. */
export const TEMPLATE_ITEMS: Item[] = MATERIAL_KINDS.map(({ kind, example }) => ({ kind, ...example }));
