import * as z from 'zod';
import { keysOf } from '../../../media/library/first.ts';
import { MOST_WORDS } from '../../../media/library/layout/shapes.ts';
import { paced } from '../../../media/library/paced.ts';
import type { Pack } from '../../../media/library/pack.ts';
import { chosenFirst } from '../../../media/library/places.ts';
import { knownItemSchema, overlongField, shortenAdvice, tidyItem } from '../../../media/library/tidy.ts';
import { bare, type ListedItem, type Listing, PAGE_SIZE } from '../../../show/wire/library.ts';
import { type Item, itemKey, playedAs } from '../../../show/wire/material.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { Parts } from '../parts.ts';
import type { Library } from './library.ts';
import type { Review } from './reviewer.ts';

interface Place {
  item: Item;
  /** For an item of two kinds, the one that is meant. */
  as?: Item;
  pack: Pack;
  at: number;
}

const UPCOMING = 12;
const draftSchema = z.object({ pack: z.string(), at: z.int().optional(), item: knownItemSchema });

export function serveListing(parts: Parts<'route' | 'show'>, library: Library): void {
  let loaded: Promise<() => Promise<Review>> | undefined;
  async function readyReview() {
    loaded ??= import('./reviewer.ts').then(({ reviewer }) => reviewer(library));
    return (await loaded)();
  }

  async function entries(places: Place[]): Promise<ListedItem[]> {
    const [review, played] = [await readyReview(), parts.show.played()];
    const made: ListedItem[] = [];
    await paced(places, (place) => {
      const { item, pack, at, as = item } = place;
      made.push({
        item,
        key: itemKey(as),
        kind: as.kind,
        keys: keysOf(item),
        pack: pack.id,
        at,
        played: isPlayed(place, played),
        concerns: review(item, pack, at),
      });
    });
    return made;
  }

  parts.route({
    path: '/api/library/items',
    async run({ query }): Promise<Listing> {
      const id = query.get('pack');
      const packs = id ? [library.pack(id)] : library.packs;
      const [review, played] = [await readyReview(), parts.show.played()];
      const [kind, only] = [query.get('kind'), query.get('only')];
      const terms = (query.get('search') ?? '').split(/\s+/).map(bare).filter(Boolean);
      const found: Place[] = [];
      for (const pack of packs) {
        await paced(pack.items, (item, at) => {
          const place = { item, pack, at, as: playedAs(item).find((each) => each.kind === kind) };
          if ((kind && !place.as) || (terms.length && !mentions(item, terms))) return;
          if ((only === 'played' || only === 'unplayed') && isPlayed(place, played) !== (only === 'played'))
            return;
          if (only !== 'warnings' || review(item, pack, at).length) found.push(place);
        });
      }
      const lastPage = Math.floor((found.length - 1) / PAGE_SIZE) * PAGE_SIZE;
      const offset = Math.max(0, Math.min(Math.trunc(Number(query.get('offset'))) || 0, lastPage));
      return { total: found.length, offset, entries: await entries(found.slice(offset, offset + PAGE_SIZE)) };
    },
  });

  /** The fixed running order, or else what is next to be dealt. */
  parts.route({
    path: '/api/library/order',
    async run(): Promise<ListedItem[]> {
      const { selection, packs } = library;
      const played = parts.show.played();
      const next = () => Object.values(parts.show.nextUp(UPCOMING)).flat().map(itemKey);
      const keys = selection.order === 'fixed' ? selection.running : next().filter((key) => !(key in played));
      const places = new Map<string, Place | null>(keys.map((key) => [key, null]));
      for (const pack of chosenFirst(packs, selection)) {
        await paced(pack.items, (item, at) => {
          for (const as of playedAs(item))
            if (places.get(itemKey(as)) === null) places.set(itemKey(as), { item, as, pack, at });
        });
      }
      return entries([...places.values()].filter((place) => place !== null));
    },
  });

  parts.route({
    path: '/api/library/concerns',
    method: 'POST',
    async run({ body }) {
      const { pack, at, item } = readDraft(body);
      const language = library.languageOf(library.pack(pack));
      const draft = tidyItem({ ...item, language, words: item.words.slice(0, MOST_WORDS) });
      const field = overlongField(draft);
      if (field !== null) return [{ field, text: shortenAdvice(draft, field) }];
      return (await readyReview())(draft, library.pack(pack), at);
    },
  });
}

const isPlayed = ({ item, as }: Place, played: Record<string, number>) =>
  keysOf(as ?? item).some((key) => key in played);

function mentions(
  { answer, words, also = [], spares = [], theme, difficulty }: Item,
  terms: string[],
): boolean {
  const texts = [answer, ...words, ...also, ...spares, theme ?? '', difficulty ?? ''].map(bare);
  return terms.every((term) => texts.some((text) => text.includes(term)));
}

function readDraft(body: Buffer) {
  try {
    return draftSchema.parse(JSON.parse(body.toString()));
  } catch {
    throw new Refusal(400, 'Send JSON with a pack and an item.');
  }
}
