import type { Item, Kind } from './material.ts';

export type NumberedItem = Item & { number: number };
export type ToPrint = Record<Kind, NumberedItem[]>;

/** Of each kind of material: a full deck of cards. */
export const MOST_TO_PRINT = 100;

export const numberedFromOne = (words: readonly string[]) => ({
  words,
  numbers: words.map((_, index) => index + 1),
});

export function chunk<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
