import { isDeepStrictEqual } from 'node:util';
import { type Item, itemKey } from '../../show/wire/material.ts';
import { paced } from './paced.ts';
import type { Correction } from './places.ts';
import { sameness } from './sameness.ts';

export interface Comparison {
  kept: number;
  added: Item[];
  removed: Item[];
  changed: Correction[];
}

/** Ways to tell that two items are versions of one, the surest first. An empty name matches nothing. */
const NAMES: ((item: Item) => string)[] = [
  itemKey,
  (item) => sameness(item),
  ({ kind, words }) => (words.length ? `${kind} ${words.join('\n')}` : ''),
  // A set with no answer and one word changed still has one of its halves.
  ({ answer, words }) => (answer ? '' : words.slice(0, words.length / 2).join('\n')),
  ({ answer, words }) => (answer ? '' : words.slice(words.length / 2).join('\n')),
];

/** What has become of a pack's items in a new version of it. Their order does not count. */
export async function compare(before: readonly Item[], after: readonly Item[]): Promise<Comparison> {
  const result: Comparison = { kept: 0, added: [...after], removed: [...before], changed: [] };
  for (const nameOf of NAMES) {
    const { added, removed } = result;
    const waiting = new Map<string, number[]>();
    await paced(removed.toReversed(), (item, fromEnd) => {
      const name = nameOf(item);
      if (!name) return;
      if (!waiting.has(name)) waiting.set(name, []);
      waiting.get(name)?.push(removed.length - 1 - fromEnd);
    });
    const paired = new Set<number>();
    result.added = [];
    await paced(added, (now) => {
      const at = waiting.get(nameOf(now))?.pop() ?? -1;
      const was = removed[at];
      paired.add(at);
      if (!was) result.added.push(now);
      else if (isDeepStrictEqual(was, now)) result.kept++;
      else result.changed.push({ was, now });
    });
    result.removed = removed.filter((_, at) => !paired.has(at));
  }
  return result;
}
