import { SUFFIXES } from '../../show/rounds/judge/endings.ts';
import { fold } from '../../show/rounds/judge/spoken.ts';
import { couldBeChance } from './forms.ts';
import { type Meaning, mainSynsets, pointedAt } from './meaning.ts';
import { isShorter, type Respelling, required, sharedStart } from './shared.ts';
import type { Word, Words } from './words.ts';

const ENDINGS = [...SUFFIXES, ...'e a o um us is ia cy ule ular ior our ator ological'.split(' ')];

/** How a Latin verb's stem changes before an ending: RECEIVE, RECEPTION. */
const LATIN_STEMS: Respelling[] = [
  [/ceive$/, 'cept'],
  [/ceive$/, 'ceit'],
  [/scribe$/, 'script'],
  [/duce$/, 'duct'],
  [/sume$/, 'sumpt'],
  [/mit$/, 'miss'],
  [/ce[ed]+$/, 'cess'],
  [/(?<=[aeiounr])(?:de?|t)$/, 's'],
  [/pel$/, 'puls'],
  [/olve$/, 'olut'],
  [/tain$/, 'tent'],
  [/tain$/, 'ten'],
  [/ounce$/, 'unci'],
  [/ai(?=[mn]$)/, 'a'],
  [/(?<=[^aeiou])[eo](?=r$)/, ''],
  [/le$/, 'ul'],
  [/le$/, 'il'],
];

/** What is left of a word with up to two endings taken off. Short stems meet by chance: SPECIAL, SPECIFY. */
function stemsOf(word: string): string[] {
  const strip = (text: string) => [
    text,
    ...ENDINGS.flatMap((end) => (text.endsWith(end) ? text.slice(0, -end.length) : [])),
  ];
  const stems = [...strip(word).flatMap(strip), ...LATIN_STEMS.map((change) => word.replace(...change))];
  return stems.filter((stem) => stem.length > 4 || (stem.length === 4 && word.length <= 5));
}

const consonants = (word: string) => word.replace(/[aeiouy]/g, '').replaceAll('k', 'c');

/** POVERTY keeps the start of POOR and all its consonants, in order, before a Latin ending. */
const isWornFrom = (form: string, base: string) =>
  base.length > 3 &&
  base.length < 6 &&
  sharedStart(form, base) >= 2 &&
  /(?:ty|ion|ar|ic|al|ous)$/.test(form) &&
  new RegExp([...consonants(base)].join('.*')).test(consonants(form));

/** Links words with one stem, such as CHEMICAL and CHEMIST, when the meaning of either leads to the other. */
export function linkSharedStems(words: Words, { mainly }: Meaning): void {
  const isPlain = (entry: Word | undefined) => entry?.lower && entry.senses.some(({ proper }) => !proper);
  const found: [form: string, base: string][] = [];
  for (const entry of [...words.values()].filter(isPlain)) {
    const mentioned = mainly.mentions(entry);
    const derived = pointedAt(mainSynsets(entry)).flatMap(({ lemmas }) => lemmas.map(fold));
    const stems = stemsOf(entry.word);
    for (const word of new Set([...mentioned, ...derived])) {
      if (word === entry.word || sharedStart(word, entry.word) < 2 || !isPlain(words.get(word))) continue;
      const [base, form] = isShorter(word, entry.word) ? [word, entry.word] : [entry.word, word];
      const worn = base === word && mentioned.has(word) && derived.includes(word) && isWornFrom(form, base);
      // A short word's definition may use a longer look-alike by chance, so only the longer's counts.
      const trusted = (base === word || base.length > 5) && !couldBeChance(base, form);
      if (worn || (trusted && stemsOf(word).some((stem) => stems.includes(stem)))) found.push([form, base]);
    }
  }
  for (const [form, base] of found) {
    const { links } = required(words, form);
    if (!links.has(base)) links.set(base, '<');
  }
}
