import { inflections } from '../../show/rounds/judge/endings.ts';
import { trueKeys } from './shared.ts';
import type { Word, Words } from './words.ts';

/**
 * Tags the irregular words whose regular past (P) or comparison (C) is in no dictionary.
 * Plurals are left alone: WIFES may be WIFE'S.
 */
export function barredTags(words: Words): (entry: Word) => string[] {
  const irregular = new Set<string>();
  const attested = new Set<string>();
  for (const { word, links } of words.values()) {
    for (const [base, mark] of links) if (mark === '^') irregular.add(base);
    for (const [stem] of inflections(word)) attested.add(`${stem} ${/(?:ed|er|est)$/.exec(word)}`);
  }
  return ({ word, verb, adjective, links }) => {
    const lacks = (ending: string) => !attested.has(`${word} ${ending}`);
    const compares = inflections(word).some(
      ([stem, part]) => part === 'adjective' && links.has(stem) && words.get(stem)?.adjective,
    );
    const tags = {
      P: verb && irregular.has(word) && lacks('ed'),
      C: adjective && compares && lacks('er') && lacks('est'),
    };
    return trueKeys(tags);
  };
}
