import { type Item, itemKey, type Kind, type Queues } from '../wire/material.ts';

/** What a show deals from. */
export interface Supply {
  queues: Queues;
  /** Names the shuffle and the kind of order. */
  orderName: string;
  /** Whether the host chose this item's turn, and not a shuffle. It is `retouched` if it was corrected after it was played. */
  isPinned(item: Item, retouched?: boolean): boolean;
  /** Whether an item comes from the starter library only because the chosen packs have none of its kind. */
  standsIn?(item: Item): boolean;
  /** Names an item in the queues, before and after it is corrected. */
  placeOf(item: Item): string;
  /** Spares for words that go under a letter. One that is not `free` is in a pack, and so may be due. */
  spareWords: readonly { word: string; free: boolean }[];
}

export const supplyInOrder = (queues: Queues, spareWords: readonly string[] = []): Supply => ({
  queues,
  orderName: 'written',
  isPinned: () => true,
  placeOf: itemKey,
  spareWords: spareWords.map((word) => ({ word, free: true })),
});

/** The first `count` of a queue that are due: the unplayed in order, then the longest unused. */
export function firstDue(queue: readonly Item[], played: Record<string, number>, count: number): Item[] {
  const unplayed: Item[] = [];
  for (const item of queue) if (!(itemKey(item) in played) && unplayed.push(item) === count) return unplayed;
  const lastPlayed = (item: Item) => played[itemKey(item)] ?? 0;
  const again = queue.filter((item) => itemKey(item) in played).sort((a, b) => lastPlayed(a) - lastPlayed(b));
  return [...unplayed, ...again].slice(0, count);
}

export const ofKind = <T extends Item>(items: readonly T[], kind: Kind) =>
  items.filter((item) => item.kind === kind);
