import { inflections } from '../../show/rounds/judge/endings.ts';
import { fold } from '../../show/rounds/judge/spoken.ts';
import type { Synset } from './wordnet.ts';
import type { Word, Words } from './words.ts';

export interface MeaningTests {
  /** The words that define an entry, and their stems. */
  mentions(entry: Word): Set<string>;
  involves(entry: Word, base: Word): boolean;
  isKindOf(entry: Word, base: Word): boolean;
}

/** The tests over a word's main senses, and over all of them. */
export type Meaning = Record<'mainly' | 'ever', MeaningTests>;

export const mainSynsets = ({ senses }: Pick<Word, 'senses'>): Synset[] =>
  senses.filter(({ main }) => main).map(({ synset }) => synset);
const allSynsets = ({ senses }: Word) =>
  senses.filter(({ main, proper }) => main || !proper).map(({ synset }) => synset);

/** Where WordNet's pointers of some kinds lead; unless told, those for derivation. */
export const pointedAt = (synsets: Synset[], symbols = '+\\<='): Synset[] =>
  synsets.flatMap(({ pointers }) =>
    pointers.filter(({ symbol }) => symbols.includes(symbol.charAt(0))).map(({ synset }) => synset),
  );
const broader = (synset: Synset) => pointedAt([synset], '@');

/**
 * Shared letters prove nothing (CAR, CARPET). This asks WordNet whether a word's meaning involves
 * another: whether its definitions, synonyms or nearest broader terms use that word or a form of it.
 */
export const meaningTests = (words: Words): Meaning => ({
  mainly: testsOver(words, mainSynsets),
  ever: testsOver(words, allSynsets),
});

function testsOver(words: Words, synsetsOf: (entry: Word) => Synset[]): MeaningTests {
  const cache = new Map<Word, Set<string>>();
  const mentions = (entry: Word) => {
    let mentioned = cache.get(entry);
    if (!mentioned) {
      const texts = synsetsOf(entry).flatMap((synset) => [
        synset.definition,
        ...[synset, ...broader(synset)].flatMap(({ lemmas }) => lemmas),
      ]);
      const used = new Set(
        texts
          .join(' ')
          .toLowerCase()
          .match(/[a-z]+/g),
      );
      const own = (word: string) =>
        word === entry.word || inflections(word).some(([stem]) => stem === entry.word);
      const forms = [...used].filter((word) => !own(word)).flatMap((word) => [word, ...stemsOf(word)]);
      mentioned = new Set(forms);
      cache.set(entry, mentioned);
    }
    return mentioned;
  };
  const stemsOf = (word: string) => {
    const entry = words.get(word);
    const linked = [...(entry?.links ?? [])].filter(([, mark]) => '<^'.includes(mark)).map(([base]) => base);
    if (entry?.senses.length) return linked;
    return [
      ...linked,
      ...inflections(word).flatMap(([stem, part]) => (words.get(stem)?.[part] ? [stem] : [])),
    ];
  };
  const isKindOf = (entry: Word, base: Word) => {
    let level = synsetsOf(entry);
    for (let step = 0; step < 4; step++) {
      level = level.flatMap(broader);
      if (level.some(({ lemmas }) => lemmas.some((lemma) => fold(lemma) === base.word))) return true;
    }
    return false;
  };
  const involves = (entry: Word, base: Word) =>
    mentions(entry).has(base.word) || (base.word.length > 5 && mentions(base).has(entry.word));
  return { mentions, involves, isKindOf };
}
