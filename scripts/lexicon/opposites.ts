import { fold } from '../../show/rounds/judge/spoken.ts';
import { readList } from './shared.ts';
import type { Synset } from './wordnet.ts';
import type { Word, Words } from './words.ts';

const targets = ({ pointers }: Synset, wanted: string) =>
  pointers.filter(({ symbol }) => symbol === wanted).map(({ synset }) => synset);

/** WordNet's antonyms, widened to synonyms (BIG, SMALL) and near-synonyms (HUGE, SMALL) in their main senses. */
export function linkOpposites(words: Words, synsets: Synset[]): void {
  const usual = (entry: Word) => words.get(entry.spelling ?? entry.word) ?? entry;
  const link = (one?: Word, other?: Word) => {
    if (!one || !other || one === other) return;
    const [a, b] = [usual(one), usual(other)];
    const [entry, opposite] = a.word < b.word ? [a, b] : [b, a];
    entry.opposites = (entry.opposites ?? new Set<string>()).add(opposite.word);
  };
  const entryOf = (lemma = '') => (/[_-]/.test(lemma) ? undefined : words.get(fold(lemma)));
  const mainly = (synset: Synset) =>
    synset.lemmas
      .map(entryOf)
      .filter(
        (entry) =>
          entry &&
          (entry.count > 1 || entry.everyday) &&
          entry.senses.some((sense) => sense.synset === synset && sense.rank <= 2),
      );
  for (const pair of readList('opposites.txt')) link(...pair.split('/').map(entryOf));
  for (const synset of synsets) {
    for (const { symbol, from, to, synset: other } of synset.pointers) {
      if (symbol === '!') link(entryOf(synset.lemmas[from]), entryOf(other.lemmas[to]));
    }
    const heads = synset.satellite
      ? targets(synset, '&')
      : [synset, ...targets(synset, '^').filter(({ part }) => part === 'adjective')];
    for (const other of heads.flatMap((head) => targets(head, '!'))) {
      for (const one of mainly(synset)) for (const opposite of mainly(other)) link(one, opposite);
    }
  }
}
