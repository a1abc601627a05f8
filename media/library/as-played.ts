import { isEnglish } from '../../show/wire/letters.ts';
import { type Item, playedAs } from '../../show/wire/material.ts';
import { paced } from './paced.ts';
import type { Pack } from './pack.ts';

const made = new WeakMap<readonly Item[], { language: string; items: Item[] }>();

/** The pack with an item for each kind that one is played as. Outside English, each carries its language. */
export async function asPlayed(pack: Pack, showLanguage: string): Promise<Pack> {
  const language = pack.language ?? showLanguage;
  const known = made.get(pack.items);
  if (known?.language === language) return { ...pack, items: known.items };
  const [items, english] = [[] as Item[], isEnglish(language)];
  await paced(pack.items, (item) => {
    for (const played of playedAs(item)) items.push(english ? played : { ...played, language });
  });
  made.set(pack.items, { language, items });
  return { ...pack, items };
}
