import { WORD_FILE_BYTES } from '../../show/wire/library.ts';
import type { Item } from '../../show/wire/material.ts';
import { Refusal } from '../../show/wire/refusal.ts';
import { exportedRow } from './export-table.ts';
import { paced } from './paced.ts';
import type { Pack } from './pack.ts';
import { MAX_ROWS } from './sheets/sheet.ts';

export const MAX_PACKS = 1000;
/** More than a row and a cell add to their text in either format, even when a workbook's text will not compress. */
const OVERHEAD = { row: 16, cell: 6 };

const sizes = new WeakMap<Item, number>();

/** The most bytes that an item takes in an exported file. */
export function exportedSize(item: Item): number {
  let size = sizes.get(item);
  if (size === undefined) {
    size = OVERHEAD.row;
    for (const text of exportedRow(item))
      if (text) size += Buffer.byteLength(text.replaceAll('"', '""')) + OVERHEAD.cell;
    sizes.set(item, size);
  }
  return size;
}

async function sizeOf(items: readonly Item[]): Promise<number> {
  let size = 0;
  await paced(items, (item) => {
    size += exportedSize(item);
  });
  return size;
}

/**
 * Refuses a change after which a pack's export would be too large to import.
 * A pack that is past a limit already may be changed in any way that adds no item.
 */
export async function refuseOvergrowth(before: readonly Pack[], after: readonly Pack[]): Promise<void> {
  if (after.length > Math.max(MAX_PACKS, before.length))
    throw new Refusal(413, 'The library holds 1,000 packs at most. Delete one first.');
  const olds = new Map(before.map(({ id, items }) => [id, items]));
  for (const { id, name, items } of after) {
    const old = olds.get(id) ?? [];
    if (items === old) continue;
    const refusal = (limit: string) =>
      new Refusal(
        413,
        `${name} would hold over ${limit}, the most that a pack may. Nothing has been changed. Share the words among several packs.`,
      );
    const adds = items.length > old.length;
    if (adds && items.length > MAX_ROWS) throw refusal('100,000 items');
    if ((await sizeOf(items)) > WORD_FILE_BYTES && (adds || (await sizeOf(old)) <= WORD_FILE_BYTES))
      throw refusal('20 MB');
  }
}
