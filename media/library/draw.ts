import type { Supply } from '../../show/engine/deal.ts';
import { wordKey } from '../../show/engine/words.ts';
import { byKind, KINDS } from '../../show/games/material.ts';
import { fingerprint } from '../../show/wire/fingerprint.ts';
import { type Selection, STARTER_PACK } from '../../show/wire/library.ts';
import { type Item, itemKey, type Kind } from '../../show/wire/material.ts';
import { SPARE_WORDS } from '../packs/stand-ins.ts';
import { paced } from './paced.ts';
import type { Pack } from './pack.ts';
import { chosenFirst, distinctPlaces, placeOf } from './places.ts';
import { practiceSupply, standInsHeldBy } from './stand-ins.ts';

export interface Draw extends Supply {
  /** What a rehearsal is dealt instead. */
  practice: Supply;
  /** Everything in the queues, by key. */
  kinds: Map<string, Kind>;
  /** The kinds that the starter library had to supply. */
  borrowed: Kind[];
  /** The themes that the chosen packs offer. */
  themes: string[];
}

/** Lines up what a show will be dealt. The same packs and selection always give the same order. */
export async function drawFrom(
  packs: readonly Pack[],
  selection: Selection,
  starter: readonly Item[],
): Promise<Draw> {
  const queues = byKind((): Item[] => []);
  const kinds = new Map<string, Kind>();
  const enqueue = (item: Item) => {
    if (!kinds.has(itemKey(item))) queues[item.kind].push(item);
    kinds.set(itemKey(item), item.kind);
  };

  const running = new Set(selection.order === 'fixed' ? selection.running : []);
  const pinned = new Set([...running, ...(selection.first ?? [])]);
  if (pinned.size)
    for (const item of await itemsByKey(chosenFirst(packs, selection), [...pinned])) enqueue(item);

  const themes = new Set<string>();
  const chosen: Item[] = [];
  for (const pack of packs.filter(({ id }) => selection.packs.includes(id))) {
    await paced(pack.items, (item) => {
      if (item.theme) themes.add(item.theme);
      if (suits(item, selection)) chosen.push(item);
    });
  }
  await paced(selection.order === 'written' ? chosen : await shuffled(chosen, selection), enqueue);

  const borrowed = KINDS.filter((kind) => queues[kind].length === 0);
  for (const kind of borrowed) {
    const all = starter.filter((item) => item.kind === kind);
    const suited = all.filter((item) => suits(item, selection));
    await paced(await shuffled(suited.length ? suited : all, selection), enqueue);
  }
  const held = await standInsHeldBy(packs);
  return {
    queues,
    kinds,
    borrowed,
    themes: [...themes].sort(),
    orderName: `${selection.order} ${selection.seed}`,
    isPinned: (item, retouched) =>
      selection.order === 'written'
        ? !borrowed.includes(item.kind)
        : (retouched ? running : pinned).has(itemKey(item)),
    standsIn: (item) =>
      !selection.packs.includes(STARTER_PACK) && borrowed.includes(item.kind) && kinds.has(itemKey(item)),
    placeOf: distinctPlaces(selection, kinds),
    spareWords: SPARE_WORDS.map((word) => ({ word, free: !held.has(wordKey(word)) })),
    practice: practiceSupply(held),
  };
}

const suits = ({ theme, difficulty }: Item, { themes, difficulties }: Selection) =>
  (!themes.length || themes.includes(theme ?? '')) &&
  (!difficulties.length || difficulties.includes(difficulty ?? 'medium'));

/** In the order of the keys. Those of deleted items are passed over. */
async function itemsByKey(packs: readonly Pack[], keys: readonly string[]): Promise<Item[]> {
  const found = new Map<string, Item | null>(keys.map((key) => [key, null]));
  for (const pack of packs) {
    await paced(pack.items, (item) => found.get(itemKey(item)) === null && found.set(itemKey(item), item));
  }
  return [...found.values()].filter((item) => item !== null);
}

/** Each item is ranked by its own place and the seed, so adding, correcting or removing one moves no other. */
async function shuffled(items: readonly Item[], selection: Selection): Promise<Item[]> {
  const { seed } = selection;
  const heaps = Array.from({ length: 256 }, (): { rank: number; item: Item }[] => []);
  await paced(items, (item) => {
    const rank = Number.parseInt(fingerprint(seed + placeOf(item, selection) + seed).slice(0, 7), 36);
    heaps[rank >>> 24]?.push({ rank, item });
  });
  const order: Item[] = [];
  await paced(heaps, (heap) => {
    for (const { item } of heap.sort((a, b) => a.rank - b.rank)) order.push(item);
  });
  return order;
}
