import type { Item } from '../../show/wire/material.ts';
import { MOST_WORDS } from './layout/shapes.ts';
import { repairAccents } from './sheets/decode.ts';
import { keptFromMarkup } from './sheets/markup.ts';
import type { Table } from './write-table.ts';

const WORD_COLUMNS = Array.from({ length: MOST_WORDS }, (_, index) => index);

/** The documented layout, then the optional columns. */
export const tableOf = (items: readonly Item[], language?: string): Table => [
  [
    'type',
    'answer',
    ...WORD_COLUMNS.map((index) => `word ${index + 1}`),
    'also',
    'spares',
    'theme',
    'difficulty',
    ...(language ? ['language'] : []),
  ],
  // The first row is enough to name the language, and a full pack has no room for more.
  ...items.map((item, index) =>
    language ? [...exportedRow(item), index ? undefined : language] : exportedRow(item),
  ),
];

export const exportedRow = (item: Item): (string | undefined)[] =>
  [
    item.alsoKind ? '' : item.kind,
    item.answer,
    ...WORD_COLUMNS.map((index) => item.words[index]),
    item.also?.join('; '),
    item.spares?.join('; '),
    item.theme,
    item.difficulty,
  ].map((text) => text && keptFromMarkup(keptFromRepair(text)));

/** The import would take IRMÃ… for garbled accents. A word joiner stops that, cannot be seen, and is taken out. */
const keptFromRepair = (text: string) =>
  repairAccents(text) === text ? text : text.replace(/[ÂÃÅâ]/g, '$&\u2060');
