import { type Item, initialOf, itemKey, type Kind } from '../wire/material.ts';

/** The next `count` to play: the unplayed in order, then the longest unused, and round again if it must. */
export function deal(queue: readonly Item[], played: Record<string, number>, count: number): Item[] {
  const unplayed = new Map<string, Item>();
  for (const item of queue) {
    if (unplayed.size === count) break;
    if (!(itemKey(item) in played)) unplayed.set(itemKey(item), item);
  }
  if (unplayed.size === count) return [...unplayed.values()];

  const lastPlayed = (item: Item) => played[itemKey(item)] ?? 0;
  const again = new Map(queue.filter(lastPlayed).map((item) => [itemKey(item), item]));
  const order = [...unplayed.values(), ...[...again.values()].sort((a, b) => lastPlayed(a) - lastPlayed(b))];
  return Array.from({ length: count }, (_, index) => order[index % order.length]).filter(
    (item) => item !== undefined,
  );
}

/** A word for one letter, from the sets that are furthest from being played. */
export function spareWord(letter: string, sets: readonly Item[], taken: Set<string>): string | undefined {
  const fits = (word: string) => initialOf(word) === letter && !taken.has(word);
  return sets.findLast((set) => set.words.some(fits))?.words.find(fits);
}

export const ofKind = (items: readonly Item[], kind: Kind) => items.filter((item) => item.kind === kind);
