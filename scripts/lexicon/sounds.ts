import { type Meaning, type MeaningTests, mainSynsets, pointedAt } from './meaning.ts';
import { required } from './shared.ts';
import type { Word, Words } from './words.ts';

interface Frame {
  onset: string;
  vowel: string;
  coda: string;
  end: string;
}

interface Syllable extends Frame {
  entry: Word;
}

/** A word of one syllable as the consonants either side of its vowel, with those that alternate made alike. */
function frameOf({ word }: Word): Frame | undefined {
  const [, onset, vowel = '', coda = ''] =
    /^([^aeiou]+?)([aeiouy]+(?:w|gh)?)([^aeiouy]*)e?$/.exec(word) ?? [];
  const end = coda
    .replace(/(.)\1/, '$1')
    .replace('v', 'f')
    .replace(/z|c$/, 's')
    .replace(/t?ch|ck/, 'k');
  return onset ? { onset, vowel, coda, end } : undefined;
}

const chiefPart = ({ senses }: Word) => senses.reduce((a, b) => (b.share > a.share ? b : a)).synset.part;
const areSynonyms = (one: Word, other: Word) =>
  one.senses.some(({ synset }) => other.senses.some((it) => it.synset === synset));

/** Old English made words by changing a sound: THEFT, SALE, HEAT. The meaning must bear each one out. */
export function linkSoundChanges(words: Words, { mainly }: Meaning): void {
  const short = [...words.values()].flatMap((entry) => {
    const frame = entry.lower && entry.word.length > 2 && entry.senses.length > 0 && frameOf(entry);
    return frame ? [{ ...frame, entry }] : [];
  });
  const byOnset = new Map<string, Syllable[]>();
  for (const each of short) byOnset.set(each.onset, [...(byOnset.get(each.onset) ?? []), each]);
  const found = short.flatMap((made) =>
    required(byOnset, made.onset)
      .filter((from) => from !== made && isChangedFrom(made, from, words, mainly))
      .map((from) => ({ form: made.entry, base: from.entry })),
  );
  for (const { form, base } of found) if (!base.links.has(form.word)) form.links.set(base.word, '<');
}

function isChangedFrom(made: Syllable, from: Syllable, words: Words, { mentions }: MeaningTests): boolean {
  const [form, base] = [made.entry, from.entry];
  const changed = { dental: addsDental(made, from), vowel: made.end !== '' && made.end === from.end };
  if (!changed.dental && !changed.vowel) return false;
  const [part, basePart] = [form, base].map(chiefPart);
  if (part === basePart || basePart === 'adverb') return false;
  const usual = form.senses.filter(({ main, count, synset }) => (main || count > 5) && synset.part === part);
  const derived = pointedAt(usual.map(({ synset }) => synset));
  // A bare word turns up in a definition by chance (a SUIT is "a set"); SELLING in that of SALE does not.
  const madeFrom = (word: string) => /(?:ing|ed|en)$/.test(word) && words.get(word)?.links.has(base.word);
  const defined = () => [...mentions(form)].some(madeFrom);
  const recorded = base.senses.some(
    ({ synset, main, count }) => (main || count > 0) && derived.includes(synset),
  );
  if (changed.dental) {
    const whole = form.word.startsWith(base.word) && mentions(base).has(form.word);
    return part === 'noun' && (recorded || whole || defined());
  }
  // A THIEF steals, and to THIEVE is one way to steal.
  const voiced = made.vowel === from.vowel && made.coda === 'f' && from.coda === 'v';
  if (voiced && pointedAt(mainSynsets(base), '@').some((synset) => derived.includes(synset))) return true;
  // Two verbs a vowel apart (YELL, YOWL) are merely alike.
  const fits = basePart === 'adjective' || (basePart === 'verb' && !form.verb);
  return fits && !areSynonyms(form, base) && (recorded || (part === 'noun' && defined()));
}

/** GIFT from GIVE, SIGHT from SEE, YOUTH from YOUNG. */
function addsDental(made: Frame, from: Frame): boolean {
  if (from.end === '') return made.end === 'th' || (made.end === 't' && made.vowel.endsWith('gh'));
  return [`${from.end}t`, `${from.end}th`, from.end === 'ng' && 'th'].includes(made.end);
}
