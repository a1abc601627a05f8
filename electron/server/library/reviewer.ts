import { loadLexicon } from '../../../media/lexicon/load.ts';
import { concernsOf } from '../../../media/library/concerns.ts';
import { paced } from '../../../media/library/paced.ts';
import type { Pack } from '../../../media/library/pack.ts';
import { sameness } from '../../../media/library/sameness.ts';
import { MATERIAL } from '../../../show/games/material.ts';
import type { Concern } from '../../../show/wire/library.ts';
import type { Item } from '../../../show/wire/material.ts';
import type { Library } from './library.ts';

/** `at` is the item's place in its pack, if it has one yet. */
export type Review = (item: Item, pack: Pack, at?: number) => Concern[];

/** Returns a function that readies a review of the library as it stands. What has not changed is remembered. */
export async function reviewer(library: Library): Promise<() => Promise<Review>> {
  const lexicon = await loadLexicon();
  const known = new WeakMap<Item, Concern[]>();
  const indexes = new WeakMap<Pack, Map<string, number[]>>();

  /** Two places are enough to tell whether an item has a twin. */
  async function indexOf(pack: Pack) {
    const index = new Map<string, number[]>();
    await paced(pack.items, (item, at) => {
      const same = sameness(item);
      index.set(same, [...(index.get(same) ?? []).slice(0, 1), at]);
    });
    return index;
  }

  return async () => {
    const { packs, selection } = library;
    for (const pack of packs) if (!indexes.has(pack)) indexes.set(pack, await indexOf(pack));
    const drawn = packs.filter(({ id }) => selection.packs.includes(id));

    return (item, pack, at) => {
      const concerns = known.get(item) ?? concernsOf(item, lexicon);
      known.set(item, concerns);
      const same = sameness(item);
      // A twin in another pack matters only if a show could be dealt both.
      const twin = (drawn.includes(pack) ? drawn : [pack]).find((other) =>
        indexes
          .get(other)
          ?.get(same)
          ?.some((place) => other !== pack || place !== at),
      );
      if (!twin) return concerns;
      const text = `Duplicate: ${twin === pack ? 'this pack' : twin.name} has another ${MATERIAL[item.kind].names[0]} like it.`;
      return [{ field: 'answer', text }, ...concerns];
    };
  };
}
