import type { Selection } from '../../show/wire/library.ts';
import { type Item, itemKey } from '../../show/wire/material.ts';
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

/** The selection in which `item` has the place of the one that it replaces, at index `at` of `pack`. */
export function withCorrection(
  selection: Selection,
  packs: readonly Pack[],
  { pack, at, item }: { pack: Pack; at: number; item: Item },
): Selection {
  const old = pack.items[at];
  if (!old || itemKey(old) === itemKey(item)) return selection;
  const [was, now] = [itemKey(old), itemKey(item)];
  const holders = chosenFirst(packs, selection).filter(({ items }) =>
    items.some((each) => itemKey(each) === was),
  );
  const isCopy = holders[0]?.id !== pack.id;
  const others = Object.entries(selection.places ?? {}).filter(
    ([key]) => key !== now && (key !== was || holders.length > 1),
  );
  const place = placeOf(old, selection);
  return {
    ...selection,
    running: isCopy ? selection.running : selection.running.map((key) => (key === was ? now : key)),
    places: Object.fromEntries([...others, ...(place === now ? [] : [[now, place]])].slice(-MOST_PLACES)),
  };
}
