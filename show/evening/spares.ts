import type { Supply } from '../engine/deal.ts';
import { wordKey } from '../engine/words.ts';
import { MATERIAL } from '../games/material.ts';
import { initialOf, isEnglish } from '../wire/letters.ts';
import type { DealtItem } from '../wire/material.ts';

/** As many as a printed card has room for. */
const SPARES_A_LETTER = 2;

/** The spares for one letter. They go round by the item's number, so that neighbours have different ones. */
export function sparesUnder(letter: string, spareWords: Supply['spareWords'], number = 1): string[] {
  const all = spareWords.filter(({ word }) => initialOf(word) === letter);
  const first = ((number - 1) * SPARES_A_LETTER) % all.length;
  return [...all.slice(first), ...all.slice(0, first)].filter(({ free }) => free).map(({ word }) => word);
}

/** The item with the spares that it is printed and played with. Its own come first, unless they are `busy`. */
export function withSpares(item: DealtItem, { spareWords }: Supply, busy: ReadonlySet<string>): DealtItem {
  const own = item.spares ?? [];
  const free = own.filter((spare) => !busy.has(wordKey(spare, item)));
  if (!MATERIAL[item.kind].spares?.byLetter)
    return own.length ? { ...item, spares: [...new Set([...free, ...own])] } : item;
  const spares = [...new Set(item.words.map(initialOf))].flatMap((letter) =>
    [
      ...new Set([
        ...free,
        ...(isEnglish(item.language) ? sparesUnder(letter, spareWords, item.number) : own),
      ]),
    ]
      .filter((spare) => initialOf(spare) === letter)
      .slice(0, SPARES_A_LETTER),
  );
  return { ...item, spares };
}
