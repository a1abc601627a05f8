import type { Item } from '../../show/wire/material.ts';
import { MOST_WORDS } from './layout/shapes.ts';
import { repairAccents } from './sheets/decode.ts';
import type { Table } from './write-table.ts';

const WORD_COLUMNS = Array.from({ length: MOST_WORDS }, (_, index) => index);

/** The documented layout, then the optional columns. */
export const tableOf = (items: readonly Item[]): Table => [
  [
    'type',
    'answer',
    ...WORD_COLUMNS.map((index) => `word ${index + 1}`),
    'also',
    'spares',
    'theme',
    'difficulty',
  ],
  ...items.map(exportedRow),
];

export const exportedRow = (item: Item): (string | undefined)[] =>
  [
    item.kind,
    item.answer,
    ...WORD_COLUMNS.map((index) => item.words[index]),
    item.also?.join('; '),
    item.spares?.join('; '),
    item.theme,
    item.difficulty,
  ].map((text) => text && keptFromRepair(text));

/** The import would take IRMÃ… for garbled accents. A word joiner stops that, cannot be seen, and is taken out. */
const keptFromRepair = (text: string) =>
  repairAccents(text) === text ? text : text.replace(/[ÂÃÅâ]/g, '$&\u2060');
