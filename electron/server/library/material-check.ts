import { describeCounts, KINDS, listKinds, MATERIAL } from '../../../show/games/material.ts';
import type { Check } from '../../../show/wire/feeds.ts';
import { languageName } from '../../../show/wire/language-names.ts';
import { baseOf } from '../../../show/wire/letters.ts';
import { type Counts, STARTER_PACK, type Stock } from '../../../show/wire/library.ts';
import type { Kind } from '../../../show/wire/material.ts';
import type { Library } from './library.ts';

interface Fault {
  text: string;
  remedy: string;
  onPlay?: string;
}

const plural = (kind: Kind) => MATERIAL[kind].names[1];

/** Preflight's line on whether the chosen packs will last a `span`, such as "a long game", that takes `needed`. */
export function materialCheck(
  library: Library,
  stock: Record<Kind, Stock>,
  needed: Partial<Counts>,
  span: string,
): Check {
  const kinds = KINDS.filter((kind) => needed[kind]);
  const borrowed = kinds.filter((kind) => stock[kind].borrowed);
  const faults = [fallback(library, borrowed), shortage(stock, needed, span)].filter(
    (fault) => fault !== null,
  );
  const [first] = faults;
  if (first) {
    const all = (part: 'text' | 'remedy') => faults.map((fault) => fault[part]).join(' ');
    return { ...first, ok: false, text: all('text'), remedy: all('remedy') };
  }
  const unplayed = describeCounts(Object.fromEntries(kinds.map((kind) => [kind, stock[kind].unplayed])));
  const note = borrowed.length ? ` The starter library supplies the ${listKinds(borrowed)}.` : '';
  return { ok: true, text: `Unplayed: ${unplayed}.${note}${otherLanguages(library, kinds)}` };
}

/** A language class may want this, so it is no fault. */
function otherLanguages(library: Library, kinds: Kind[]): string {
  const show = library.showLanguage();
  const languageOf = (kind: Kind) => baseOf(library.draw.queues[kind][0]?.language ?? 'en');
  const other = kinds.map(languageOf).find((language) => language !== baseOf(show));
  if (!other) return '';
  const which = listKinds(kinds.filter((kind) => languageOf(kind) === other));
  return ` The show is in ${languageName(show)}, and the ${which} are in ${languageName(other)}.`;
}

/** Starter words are no surprise to a host who has ticked them. */
function fallback({ selection, launched }: Library, borrowed: Kind[]): Fault | null {
  if (!borrowed.length || selection.packs.includes(STARTER_PACK)) return null;
  const kinds = listKinds(borrowed);
  const narrowed = selection.themes.length + selection.difficulties.length > 0;
  const why = selection.packs.length
    ? `The chosen packs have none${narrowed ? ' of the chosen themes and difficulty' : ''}.`
    : 'No pack is ticked.';
  return {
    text: `The starter library supplies the ${kinds}. ${why}`,
    remedy: launched.length
      ? `Add ${kinds} to a file given with --pack, and start again.`
      : `On the Words page, add ${kinds} or tick a pack that has some. If starter words will do, play on.`,
    onPlay: `Starter words stand in for ${kinds}`,
  };
}

function shortage(stock: Record<Kind, Stock>, needed: Partial<Counts>, span: string): Fault | null {
  const lines = KINDS.filter((kind) => stock[kind].unplayed < (needed[kind] ?? 0)).map(
    (kind) =>
      `Unplayed ${plural(kind)}: ${stock[kind].unplayed}, and ${span} with spares takes ${needed[kind]}.`,
  );
  if (!lines.length) return null;
  return {
    text: lines.join(' '),
    remedy:
      'On the Words page, draw on more packs or themes, or reset what has been played. Otherwise the longest-unused are played again.',
  };
}
