import { isDeepStrictEqual } from 'node:util';
import type { Item } from '../../../show/wire/material.ts';
import { TEMPLATE_ITEMS } from '../export.ts';
import { type ItemField, tidyItem } from '../tidy.ts';
import { quoted } from './table.ts';

const EXAMPLES = TEMPLATE_ITEMS.map(tidyItem);
const LISTS = { also: 'as an accepted answer', spares: 'as spares' } as const;

/** What an item still has of the template's examples. */
export function leftOvers(item: Item): { field: ItemField; text: string }[] {
  if (EXAMPLES.some((example) => isExample(item, example))) {
    const text = "this row is one of the template's examples. Delete it unless you want it played.";
    return [{ field: item.answer ? 'answer' : 0, text }];
  }
  if (!item.also && !item.spares) return [];
  return EXAMPLES.flatMap((example) =>
    (['also', 'spares'] as const).flatMap((field) => {
      const kept = example[field];
      if (!kept?.every((word) => item[field]?.includes(word))) return [];
      const text = `this row still has ${quoted(kept)} ${LISTS[field]}, from the template's example. Clear the cell unless you mean it.`;
      return [{ field, text }];
    }),
  );
}

/** Anyone's list may hold the same single word, so the rest of its row must match too. */
const isExample = (item: Item, example: Item) =>
  item.answer === example.answer &&
  item.kind === example.kind &&
  (example.words.length ? isDeepStrictEqual(item.words, example.words) : isDeepStrictEqual(item, example));
