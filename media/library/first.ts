import { byKind } from '../../show/games/material.ts';
import type { Selection } from '../../show/wire/library.ts';
import { type Item, itemKey, playedAs } from '../../show/wire/material.ts';
import { paced } from './paced.ts';
import type { Pack } from './pack.ts';

/** More than an evening plays. The rest of a large import takes its turn in the usual order. */
const MOST = { ofKind: 100, inAll: 600 };

export const keysOf = (item: Item): string[] => playedAs(item).map(itemKey);

/** The selection in which these items are dealt first, behind only the keys that were first and are `ahead`. */
export function playingFirst(
  selection: Selection,
  items: readonly Item[],
  ahead?: ReadonlySet<string>,
): Selection {
  const room = byKind(() => MOST.ofKind);
  const keys = items.filter(({ kind }) => room[kind]-- > 0).flatMap(keysOf);
  const { first = [] } = selection;
  const behind = first.findIndex((key) => !ahead?.has(key));
  const all = first.toSpliced(behind < 0 ? first.length : behind, 0, ...keys);
  return { ...selection, first: [...new Set(all)].slice(0, MOST.inAll) };
}

/** Those of the first keys that these packs hold. */
export async function firstAmong(
  { first }: Selection,
  packs: readonly Pack[],
): Promise<string[] | undefined> {
  if (!first?.length) return undefined;
  const missing = new Set(first);
  for (const { items } of packs) {
    await paced(items, (item) => {
      for (const key of missing.size ? keysOf(item) : []) missing.delete(key);
    });
  }
  return first.filter((key) => !missing.has(key));
}
