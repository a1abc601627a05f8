import { mainSynsets } from './meaning.ts';
import type { Word, Words } from './words.ts';

/** What a pet name or a clipping keeps of its word: TEL of TELLY, AMM of AMMO, HAT of HATE. */
const stumpsOf = (word: string) => [word.replace(/(?:ie|[eoy])$/, ''), word.replace(/(.)\1(?:ie|y)$/, '$1')];

function isCutFrom({ word: short, senses }: Word, word: string): boolean {
  if (word === `a${short}` || (senses.length === 1 && short.length > 2 && word.indexOf(short) > 0))
    return true;
  // A bare start may be an abbreviation that is also another word: FIG, GAL.
  return stumpsOf(short).some((stump) => stump !== short && stump.length > 2 && word.startsWith(stump));
}

/** Words that chiefly mean the same, where one is cut from the other: HATE and HATRED, FLU and INFLUENZA. */
export function linkLookAlikeSynonyms(words: Words): void {
  for (const entry of words.values()) {
    const { word, links } = entry;
    for (const synset of entry.lower ? mainSynsets(entry) : []) {
      for (const short of synset.lemmas.map((lemma) => words.get(lemma))) {
        if (!short?.lower || short.word.length >= word.length || links.has(short.word)) continue;
        if (isCutFrom(short, word) && mainSynsets(short).includes(synset)) links.set(short.word, '+');
      }
    }
  }
}
