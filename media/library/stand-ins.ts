import { ofKind, type Supply, supplyInOrder } from '../../show/engine/deal.ts';
import { textsOf, wordKey } from '../../show/engine/words.ts';
import { byKind } from '../../show/games/material.ts';
import { initialOf } from '../../show/wire/letters.ts';
import type { Item } from '../../show/wire/material.ts';
import { PRACTICE_ITEMS, SPARE_WORDS } from '../packs/stand-ins.ts';
import { paced } from './paced.ts';
import type { Pack } from './pack.ts';

const STAND_INS = new Set([...PRACTICE_ITEMS.flatMap(textsOf), ...SPARE_WORDS].map((word) => wordKey(word)));
const found = new WeakMap<readonly Item[], Set<string>>();

/** The keys of the practice words and spares that these packs hold. Any pack may be chosen before the show. */
export async function standInsHeldBy(packs: readonly Pack[]): Promise<Set<string>> {
  const held: string[] = [];
  for (const { items } of packs) held.push(...(found.get(items) ?? (await search(items))));
  return new Set(held);
}

async function search(items: readonly Item[]): Promise<Set<string>> {
  const held = new Set<string>();
  await paced(items, (item) => {
    for (const key of textsOf(item).map((word) => wordKey(word))) if (STAND_INS.has(key)) held.add(key);
  });
  found.set(items, held);
  return held;
}

/** Practice items with none of the `held` words. One that had any goes last, with only the word's letter left. */
export function practiceSupply(held: ReadonlySet<string>): Supply {
  const isFree = (text: string) => !held.has(wordKey(text));
  const hide = (text: string) => (isFree(text) ? text : `${initialOf(text)} (ANY WORD)`);
  const hidden = (item: Item) => [item.answer, ...item.words].filter((text) => !isFree(text)).length;
  const items = PRACTICE_ITEMS.toSorted((a, b) => hidden(a) - hidden(b)).map((item) => ({
    ...item,
    answer: hide(item.answer),
    words: item.words.map(hide),
    ...(item.spares && { spares: item.spares.filter(isFree) }),
  }));
  return supplyInOrder(byKind((kind) => ofKind(items, kind)));
}
