import { inflections, PREFIXES, SUFFIXES, stemsBefore } from '../../show/rounds/judge/endings.ts';
import { fold } from '../../show/rounds/judge/spoken.ts';
import { type Meaning, mainSynsets } from './meaning.ts';
import { isShorter, required, sharedStart } from './shared.ts';
import type { Part, Synset } from './wordnet.ts';
import { countOf, type Word, type Words } from './words.ts';

/** Affixes that are hardly ever there by chance, given a stem of four letters. */
const SURE_SUFFIXES = [
  'ness',
  'less',
  'ful',
  'ship',
  'hood',
  'like',
  'dom',
  'ly',
  'ism',
  'ist',
  'ward',
  'some',
];
/** The same, given a common stem of five. */
const LIKELY_SUFFIXES =
  'able ish ic ous ation ment ity ive ery er or ance ence ize ing ed ual ess ette'.split(' ');
const SURE_PREFIXES = [
  'un',
  'non',
  'anti',
  'semi',
  'mini',
  'micro',
  'mega',
  'multi',
  'ultra',
  'super',
  'mid',
];
/** Short words with short endings turn up by accident all the time: BUTT and BUTTER, TOW and TOWER. */
export const couldBeChance = (base: string, form: string) => base.length < 5 && form.length - base.length < 4;
const consonants = (word: string) => word.replace(/[aeiouy]/g, '').replaceAll('v', 'f');

/** Derivations that WordNet records outright, less those that only share a meaning (MOON, LUNAR). */
export function linkRecordedForms(words: Words, synsets: Synset[]): void {
  const support = new Map<string, Set<Synset>>();
  const ends = (synset: Synset, index: number) =>
    (index < 0 ? synset.lemmas : synset.lemmas.slice(index, index + 1))
      .filter((lemma) => !/[_-]/.test(lemma) && words.has(fold(lemma)))
      .map((lemma) => ({ word: fold(lemma), synset }));
  for (const source of synsets) {
    for (const { from, to, synset } of source.pointers.filter(({ symbol }) => '+\\<='.includes(symbol))) {
      const pairs = ends(source, from).flatMap((one) =>
        ends(synset, to).map((other) => [one, other] as const),
      );
      for (const [one, other] of pairs) {
        const [base, form] = isShorter(one.word, other.word) ? [one, other] : [other, one];
        const key = `${form.word} ${base.word}`;
        if (looksRelated(base.word, form.word))
          support.set(key, (support.get(key) ?? new Set<Synset>()).add(form.synset));
      }
    }
  }
  for (const [key, linked] of support) {
    const [form = '', base = ''] = key.split(' ');
    const { senses, links } = required(words, form);
    const share = senses.reduce((sum, sense) => sum + (linked.has(sense.synset) ? sense.share : 0), 0);
    if (
      share >= 0.1 ||
      !couldBeChance(base, form) ||
      !form.includes(base.replace(/e$/, '')) ||
      form === `${base}e`
    )
      links.set(base, '<');
  }
}

function looksRelated(base: string, form: string): boolean {
  if (base === form || base.length < 2 || base[0] !== form[0]) return false;
  const frame = consonants(base);
  return sharedStart(base, form) >= 3 || sharedStart(frame, consonants(form)) >= Math.min(3, frame.length);
}

/** Words defined by a shorter word with the same start: LAUGHTER is "the sound of laughing". */
export function linkDefinedForms(words: Words, { mainly }: Meaning): void {
  for (const entry of words.values()) {
    const { word, links } = entry;
    const acts = mainSynsets(entry).flatMap(
      ({ definition }) => /^the act of (\w+ing)\b/.exec(definition)?.[1] ?? [],
    );
    const verbs = acts.flatMap((act) => stemsBefore(act, 'ing'));
    for (const other of mainly.mentions(entry)) {
      const shared = sharedStart(word, other);
      const alike = verbs.includes(other)
        ? shared >= 3
        : shared >= Math.max(5, other.length - 1) || changesVowel(entry, words.get(other));
      const compound = countOf(words.get(word.slice(other.length))) > 0;
      if (
        alike &&
        !compound &&
        other.length <= word.length &&
        other !== word &&
        countOf(words.get(other)) > 0
      ) {
        links.set(other, '<');
      }
    }
  }
}

/** A verb made from a noun by a change of vowel: BLEED from BLOOD. */
function changesVowel(verb: Word, noun: Word | undefined) {
  const frame = (word: string) => word.replace(/[aeiou]+/g, 'a');
  const mostly = (entry: Word, wanted: Part) => mainSynsets(entry).some(({ part }) => part === wanted);
  const twins = noun && frame(verb.word) === frame(noun.word) && verb.word.length === noun.word.length;
  return (
    twins &&
    mostly(verb, 'verb') &&
    !mostly(noun, 'verb') &&
    !noun.senses.some((one) => verb.senses.some(({ synset }) => synset === one.synset))
  );
}

/** Inflections and affixed words that WordNet leaves unlinked. */
export function linkAffixedForms(words: Words, { mainly, ever }: Meaning): void {
  for (const entry of words.values()) {
    const { word, links } = entry;
    const defined = entry.senses.some(({ proper }) => !proper);
    const link = (stem: string, isSure: (base: Word) => boolean | undefined, mark: '<' | '+' = '<') => {
      const base = words.get(stem);
      if (!base || stem === word || links.has(stem) || !(base.senses.length > 0 || base.lower)) return;
      const feminine =
        /(?:ine|ess)$/.test(word) && /\b(?:female|woman)\b/.test(mainSynsets(entry)[0]?.definition ?? '');
      const { involves } =
        (couldBeChance(stem, word) && !feminine && !word.endsWith('ic')) || mark === '+' ? mainly : ever;
      if (isSure(base) || (stem.length > 2 && base.senses.length > 0 && involves(entry, base)))
        links.set(stem, mark);
    };
    for (const [stem, part] of inflections(word)) {
      link(
        stem,
        (base) => base[part] && (entry.lower || defined) && (!defined || isInflection(entry, base, part)),
      );
    }
    const unexplained = entry.lower && !defined && links.size === 0;
    const sure = (listed: boolean | undefined, base: Word) =>
      base.lower &&
      (unexplained ? base.word.length > 2 && !entry.everyday : listed && entry.lower && base.word.length > 3);
    for (const suffix of SUFFIXES) {
      const stems = stemsBefore(word, suffix);
      for (const stem of stems)
        link(stem, (base) => sure(goesWith(suffix, base), base) || (suffix === 'y' && isFullOf(entry, base)));
      // HISTORIAN has lost the Y of HISTORY, and HEROISM nothing: only the meaning can tell.
      if (stems.length > 0 && word.length - suffix.length > 3) {
        for (const lost of ['', 'y', 'a', 'o', 'e']) link(word.slice(0, -suffix.length) + lost, () => false);
      }
    }
    for (const prefix of PREFIXES.filter((start) => word.startsWith(start))) {
      const again =
        prefix === 're' &&
        mainSynsets(entry).some(({ definition }) => /\b(again|anew|back)\b/.test(definition));
      link(
        word.slice(prefix.length),
        (base) => {
          const opposite = entry.opposites?.has(base.word) || base.opposites?.has(word);
          const fits =
            prefix === 're' || prefix === 'mis'
              ? base.verb && (again || (prefix === 'mis' && links.size === 0))
              : SURE_PREFIXES.includes(prefix);
          return opposite || sure(fits && base.count > 0, base);
        },
        '+',
      );
    }
  }
}

function goesWith(suffix: string, { word, count, verb }: Word) {
  if (suffix === 'ion') return verb && count > 0 && word.length > 5;
  return SURE_SUFFIXES.includes(suffix) || (LIKELY_SUFFIXES.includes(suffix) && count > 0 && word.length > 4);
}

/** SUNNY from SUN: a plain adjective made from a much commoner noun. */
const isFullOf = (entry: Word, base: Word) =>
  mainSynsets(entry).length > 0 &&
  mainSynsets(entry).every(({ part }) => part === 'adjective') &&
  mainSynsets(base).some(({ part }) => part === 'noun') &&
  base.count > 2 * entry.count + 1;

/** Whether a word with an entry of its own (BUILDING, EVENING, NUMBER) is still an inflection of this base. */
function isInflection(entry: Word, base: Word, part: Part) {
  if (base.word.length < 3 || entry.word.endsWith('eed')) return false;
  if (entry.word.endsWith('s')) return true;
  if (part === 'adjective') return (entry.adjective || entry.adverb) && !entry.verb && base.count > 2;
  return part === 'verb' && base.count >= Math.min(entry.count, 2) && (entry.adjective || entry.count < 5);
}
