import { PREFIXES, SUFFIXES } from '../../show/rounds/judge/endings.ts';
import { fold } from '../../show/rounds/judge/spoken.ts';
import type { Synset } from './wordnet.ts';
import type { Words } from './words.ts';

/** How WordNet writes words that no dictionary closes up, so that the judge can tell which rule they break. */
export function gatherPhrases(words: Words, synsets: Synset[]): Record<'hyphenated' | 'phrases', string[]> {
  const lemmas = synsets
    .flatMap((synset) => synset.lemmas.map((lemma) => lemma.toLowerCase()))
    .filter((lemma) => /^[a-z'_-]+$/.test(lemma) && !words.has(fold(lemma)));
  const spaced = lemmas.filter((lemma) => lemma.includes('_'));
  const everSpaced = new Set(spaced.map(fold));
  // The judge splits other phrases unaided, but would take POST OFFICE for OFFICE with a prefix.
  const looksAffixed = (parts: string[]) =>
    PREFIXES.includes(parts[0] ?? '') || SUFFIXES.includes(parts.at(-1) ?? '');
  return {
    hyphenated: lemmas.map(fold).filter((word) => !everSpaced.has(word)),
    phrases: spaced.filter((lemma) => looksAffixed(lemma.split('_'))).map(fold),
  };
}
