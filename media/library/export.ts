import { MATERIAL_KINDS } from '../../show/games/material.ts';
import type { Item } from '../../show/wire/material.ts';
import { MOST_WORDS } from './layout/shapes.ts';
import { type Table, toCsv, toXlsx } from './write-table.ts';

export type SheetFormat = 'csv' | 'xlsx';

const WORD_COLUMNS = Array.from({ length: MOST_WORDS }, (_, index) => index);

/** The documented layout, then the optional columns. */
const tableOf = (items: readonly Item[]): Table => [
  [
    'type',
    'answer',
    ...WORD_COLUMNS.map((index) => `word ${index + 1}`),
    'also',
    'spares',
    'theme',
    'difficulty',
  ],
  ...items.map((item) => [
    item.kind,
    item.answer,
    ...WORD_COLUMNS.map((index) => item.words[index]),
    item.also?.join('; '),
    item.spares?.join('; '),
    item.theme,
    item.difficulty,
  ]),
];

export const exportItems = async (items: readonly Item[], format: SheetFormat): Promise<Uint8Array> =>
  format === 'csv' ? Buffer.from(toCsv(tableOf(items))) : toXlsx({ Words: tableOf(items) });

/** One model-written example of each kind, to type over. */
export const TEMPLATE_ITEMS: Item[] = MATERIAL_KINDS.map(({ kind, example }) => ({ kind, ...example }));
