import { fold } from '../../show/rounds/judge/spoken.ts';
import type { Synset } from './wordnet.ts';
import type { Words } from './words.ts';

/**
 * A title with no vowel (DR., MT.) can only be said in full, so it is a spelling of that word.
 * WordNet shows which word by listing both: Mt. Everest beside Mount Everest.
 */
export function linkAbbreviations(words: Words, synsets: Synset[]): void {
  const votes = new Map<string, string[]>();
  for (const { lemmas, pointers } of synsets) {
    for (const lemma of lemmas) {
      const [, short, rest = ''] = /^([A-Z][^\Waeiouy_A-Z]+)\.(_.+|)$/.exec(lemma) ?? [];
      // On its own, a place's abbreviation is read as letters: MD is seldom Maryland.
      if (!short || (!rest && pointers.some(({ symbol }) => symbol === '@i'))) continue;
      const fits = new RegExp(`^${[...short].join('[a-z]*')}$`, 'i');
      const fulls = lemmas
        .filter((it) => it.endsWith(rest))
        .map((it) => it.slice(0, it.length - rest.length));
      for (const full of fulls.filter((it) => fits.test(it) && /[aeiou]/.test(it))) {
        votes.set(fold(short), [...(votes.get(fold(short)) ?? []), fold(full)]);
      }
    }
  }
  for (const [short, fulls] of votes) {
    const tally = (full: string) => fulls.filter((it) => it === full).length;
    const [usual = ''] = fulls.sort((a, b) => tally(b) - tally(a));
    const entry = words.get(short);
    if (entry && words.has(usual)) entry.spelling = usual;
  }
}
