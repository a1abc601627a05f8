import { loadLexicon } from '../../../media/lexicon/load.ts';
import { concernsOf } from '../../../media/library/concerns.ts';
import { paced } from '../../../media/library/paced.ts';
import type { Pack } from '../../../media/library/pack.ts';
import { sameness } from '../../../media/library/sameness.ts';
import { MATERIAL } from '../../../show/games/material.ts';
import type { Concern } from '../../../show/wire/library.ts';
import { type Item, playedAs } from '../../../show/wire/material.ts';
import type { Library } from './library.ts';

/** `at` is the item's place in its pack, if it has one yet. */
export type Review = (item: Item, pack: Pack, at?: number) => Concern[];

/** Returns a function that readies a review of the library as it stands. What has not changed is remembered. */
export async function reviewer(library: Library): Promise<() => Promise<Review>> {
  const lexicon = await loadLexicon();
  const known = new WeakMap<Item, { language: string; concerns: Concern[] }>();
  const indexes = new WeakMap<Pack, { language: string; places: Map<string, number[]> }>();

  /** Two places are enough to tell whether an item has a twin. */
  async function index(pack: Pack) {
    const language = library.languageOf(pack);
    if (indexes.get(pack)?.language === language) return;
    const places = new Map<string, number[]>();
    await paced(pack.items, (item, at) => {
      for (const played of playedAs(item)) {
        const same = sameness(played, language);
        places.set(same, [...(places.get(same) ?? []).slice(0, 1), at]);
      }
    });
    indexes.set(pack, { language, places });
  }

  function ownConcerns(item: Item, language: string): Concern[] {
    const found = known.get(item);
    if (found?.language === language) return found.concerns;
    const concerns = concernsOf(item, lexicon, language);
    known.set(item, { language, concerns });
    return concerns;
  }

  return async () => {
    const { packs, selection } = library;
    for (const pack of packs) await index(pack);
    const drawn = packs.filter(({ id }) => selection.packs.includes(id));

    return (item, pack, at) => {
      const language = library.languageOf(pack);
      const concerns = ownConcerns(item, language);
      for (const played of playedAs(item)) {
        const same = sameness(played, language);
        // A twin in another pack matters only if a show could be dealt both.
        const twin = (drawn.includes(pack) ? drawn : [pack]).find((other) =>
          indexes
            .get(other)
            ?.places.get(same)
            ?.some((place) => other !== pack || place !== at),
        );
        if (!twin) continue;
        const text = `Duplicate: ${twin === pack ? 'this pack' : twin.name} has another ${MATERIAL[played.kind].names[0]} like it.`;
        return [{ field: 'answer', text }, ...concerns];
      }
      return concerns;
    };
  };
}
