import american from 'dictionary-en';
import british from 'dictionary-en-gb';
import everyday from 'wink-lexicon/src/lexicon.js';
import adjectives from 'wink-lexicon/src/wn-adjective-exceptions.js';
import nouns from 'wink-lexicon/src/wn-noun-exceptions.js';
import verbs from 'wink-lexicon/src/wn-verb-exceptions.js';
import { inflections } from '../../show/rounds/judge/endings.ts';
import { fold } from '../../show/rounds/judge/spoken.ts';
import { expand } from './hunspell.ts';
import { readList, required } from './shared.ts';
import type { LemmaSense, Part, WordNet } from './wordnet.ts';

export interface Sense extends LemmaSense {
  /** Written with a capital. */
  proper: boolean;
  /** Its share of the word's use, and whether that is large. */
  share: number;
  main: boolean;
}

/** How a word comes from another: with an ending, as an irregular form, or by containing it. */
type LinkMark = '<' | '^' | '+';

/** Which lists have a word, how they write it, and what parts of speech it can be. */
type Facts = Partial<Record<Part | 'american' | 'british' | 'everyday' | 'name' | 'lower', boolean>>;

export interface Word extends Facts {
  word: string;
  senses: Sense[];
  /** Uses in WordNet's corpus. */
  count: number;
  links: Map<string, LinkMark>;
  /** The usual spelling, where this is another. */
  spelling?: string;
  opposites?: Set<string>;
}

export type Words = ReadonlyMap<string, Word>;

export const countOf = (entry: Word | undefined): number => entry?.count ?? 0;

/** Gathers every source into one map from a folded word to what is known of it. */
export function gatherWords({ synsets, senses }: WordNet): Words {
  const words = new Map<string, Word>();
  const add = (text: string, facts: Facts) => {
    const word = fold(text);
    if (!/^[a-z]+$/.test(word)) return undefined;
    if (!words.has(word)) words.set(word, { word, senses: [], count: 0, links: new Map() });
    return Object.assign(required(words, word), facts);
  };
  const cased = (text: string): Facts =>
    /^\p{Lu}\p{Ll}/u.test(text) ? { name: true } : /^\p{Ll}+$/u.test(text) ? { lower: true } : {};

  for (const [region, dictionary] of Object.entries({ american, british })) {
    for (const text of expand(dictionary)) {
      if (!text.endsWith("'s")) add(text, { [region]: true, ...cased(text) });
      else if (!/^\p{Lu}+'s$/u.test(text)) add(text.slice(0, -2), { noun: true });
    }
  }
  for (const sense of senses.filter(({ lemma }) => /^[a-z']+$/.test(lemma))) {
    const entry = add(sense.lemma, { [sense.synset.part]: true });
    if (!entry) continue;
    const written = sense.synset.lemmas.find((lemma) => lemma.toLowerCase() === sense.lemma);
    entry.senses.push({ ...sense, proper: written !== sense.lemma, share: 0, main: false });
    entry.count += sense.count;
  }
  for (const { lemmas, gloss } of synsets) {
    // Surnames and loan words often appear only inside a phrase or a definition.
    for (const text of lemmas.flatMap((lemma) => lemma.split('_'))) if (!text.includes('-')) add(text, {});
    for (const text of gloss.match(/(?<= )[A-Z][a-z]{3,}\b/g) ?? []) add(text, {});
  }
  for (const text of Object.keys(everyday)) {
    const entry = words.get(text);
    if (entry) entry.everyday = true;
  }
  for (const text of readList('popular.txt')) add(text, { noun: true, ...cased(text) });
  for (const [form, base] of [adjectives, nouns, verbs].flatMap((list) => Object.entries(list))) {
    const regular = inflections(form).some(([stem]) => stem === base);
    if (regular || form === base || !/^[a-z]+$/.test(form) || !words.has(base)) continue;
    add(form, {})?.links.set(base, '^');
  }
  for (const entry of words.values()) weighSenses(entry.senses);
  return words;
}

/** Gives each sense its share of the word's use, so that BUTTER is a spread and not one who butts. */
function weighSenses(senses: Sense[]): void {
  const weight = ({ count, rank, proper }: Sense) => count + (proper ? 0.2 : 1) / rank ** 2;
  const total = senses.reduce((sum, sense) => sum + weight(sense), 0);
  const most = Math.max(...senses.map(weight));
  for (const sense of senses) {
    sense.share = weight(sense) / total;
    sense.main = sense.share >= 0.12 || weight(sense) === most;
  }
}
