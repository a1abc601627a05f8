import { fold } from '../../show/rounds/judge/spoken.ts';
import { mainSynsets } from './meaning.ts';
import { required, sharedStart } from './shared.ts';
import type { Synset } from './wordnet.ts';
import type { Sense, Words } from './words.ts';

/** IRISH from IRELAND: adjectives that WordNet ties to a name with the same initial, however worn. */
export function linkPeoples(words: Words, synsets: Synset[]): void {
  for (const { part, lemmas, pointers } of synsets) {
    for (const { from, to, synset } of pointers.filter(
      ({ symbol }) => symbol === '\\' && part === 'adjective',
    )) {
      // BRITISH points at Great Britain.
      const pair = [lemmas[from] ?? '', synset.lemmas[to]?.split('_').at(-1) ?? ''];
      if (!pair.every((lemma) => /^[A-Z][a-z]+$/.test(lemma))) continue;
      const [people = '', place = ''] = pair.map(fold);
      // CAROLINE is first of all a name, and only rarely "of Charlemagne".
      const { senses, links } = required(words, people);
      const used = senses.some(({ count }) => count > 0) || people.endsWith('ish');
      if (used && people !== place && people[0] === place[0]) links.set(place, '<');
    }
  }
}

const isPeople = ({ synset: { definition } }: Sense) =>
  /^an? (?:native|inhabitant|resident|member|person|citizen)\b/.test(definition);

/** SWEDE from SWEDEN, by its definition, and ITALIANS from ITALIAN, which only a spelling list has. */
export function linkNatives(words: Words): void {
  for (const entry of words.values()) {
    const { word, links, senses } = entry;
    const singular = senses.length === 0 && word.endsWith('s') && words.get(word.slice(0, -1));
    if (singular && !singular.lower && singular.senses.some(isPeople)) links.set(singular.word, '<');
    // A POLE is first of all a rod.
    if (senses.some(({ proper, count }) => !proper && count > 0)) continue;
    for (const { definition } of mainSynsets(entry)) {
      const place = fold(
        /^an? (?:native|inhabitant)[a-z ]* of ([A-Z][a-z]+)\b(?! [A-Z])/.exec(definition)?.[1] ?? '',
      );
      if (words.has(place) && place !== word && sharedStart(place, word) >= 2) links.set(place, '<');
    }
  }
}

/** THIRD, THIRTEEN, THIRTY and THRICE from THREE, found by the numerals that WordNet lists beside them. */
export function linkNumbers(words: Words, synsets: Synset[]): void {
  const named = new Map<string, string>();
  for (const { part, lemmas } of synsets) {
    const [word = ''] = lemmas;
    const numeral = lemmas.find((lemma) => /^\d+(?:st|nd|rd|th)?$/.test(lemma));
    if (part === 'adjective' && numeral && words.has(word)) named.set(numeral, word);
  }
  const link = (form: string | undefined, base: string | undefined) => {
    if (form && base && form !== base && form[0] === base[0]) words.get(form)?.links.set(base, '<');
  };
  for (const [numeral, word] of named) {
    link(word, named.get(/^(\d+)\D/.exec(numeral)?.[1] ?? ''));
    link(word, named.get(/^1([2-9])$|^([2-9])0$/.exec(numeral)?.slice(1).join('') ?? ''));
  }
  const cardinals = new Set(named.values());
  for (const { part, lemmas, definition } of synsets) {
    const times = /^(\w+) times\b/.exec(definition)?.[1];
    if (part === 'adverb' && times && cardinals.has(times)) link(lemmas[0], times);
  }
}
