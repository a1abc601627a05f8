import type { Selection } from '../../show/wire/library.ts';
import { type Item, itemKey, playedAs } from '../../show/wire/material.ts';
import { keysOf } from './first.ts';
import { paced } from './paced.ts';
import type { Pack } from './pack.ts';

/** Of the latest corrections. An older one's item goes back to the place that its words give it. */
const MOST_PLACES = 5000;

/** The key that an item had before it was first corrected, which decides where it is shuffled to. */
export const placeOf = (item: Item, { places }: Selection): string =>
  places?.[itemKey(item)] ?? itemKey(item);

/** Like `placeOf`, but a corrected copy goes by its own key while its original, or another copy, is `drawn` on. */
export function distinctPlaces({ places = {} }: Selection, drawn: ReadonlyMap<string, unknown>) {
  const holders = new Map<string, string>();
  for (const [key, place] of Object.entries(places))
    if (drawn.has(key) && !drawn.has(place) && !holders.has(place)) holders.set(place, key);
  const moved = new Map([...holders].map(([place, key]) => [key, place]));
  return (item: Item): string => moved.get(itemKey(item)) ?? itemKey(item);
}

/** Where several packs hold the same item, a key means the one in the first of these. */
export const chosenFirst = (packs: readonly Pack[], selection: Selection): Pack[] => [
  ...new Set([...packs.filter(({ id }) => selection.packs.includes(id)), ...packs]),
];

export interface Correction {
  was: Item;
  now: Item;
}

/** The selection in which each corrected item of `pack` has the place of the one that it replaces. */
export async function withCorrections(
  selection: Selection,
  packs: readonly Pack[],
  pack: Pack,
  corrections: readonly Correction[],
): Promise<Selection> {
  const moves = corrections.slice(-MOST_PLACES).flatMap(({ was, now }) =>
    playedAs(was).flatMap((old, index) => {
      const item = playedAs(now).find(({ kind }) => kind === old.kind) ?? (index ? old : playedAs(now)[0]);
      return item && itemKey(item) !== itemKey(old) ? [{ old, was: itemKey(old), now: itemKey(item) }] : [];
    }),
  );
  if (!moves.length) return selection;

  const holders = new Map(moves.map(({ was }) => [was, new Set<string>()]));
  for (const { id, items } of chosenFirst(packs, selection)) {
    await paced(items, (item) => {
      for (const key of keysOf(item)) holders.get(key)?.add(id);
    });
  }
  const places = new Map(Object.entries(selection.places ?? {}));
  const renamed = new Map<string, string>();
  for (const { old, was, now } of moves) {
    const [firstHolder, ...others] = holders.get(was) ?? [];
    // The key of a copy goes on meaning the original.
    if (firstHolder === pack.id) renamed.set(was, now);
    if (!others.length) places.delete(was);
    places.delete(now);
    if (placeOf(old, selection) !== now) places.set(now, placeOf(old, selection));
  }
  const follow = (keys: string[]) => keys.map((key) => renamed.get(key) ?? key);
  return {
    ...selection,
    running: follow(selection.running),
    ...(selection.first && { first: follow(selection.first) }),
    places: Object.fromEntries([...places].slice(-MOST_PLACES)),
  };
}
