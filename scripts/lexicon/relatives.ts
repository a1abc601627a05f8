import { type Meaning, mainSynsets } from './meaning.ts';
import { type Respelling, sharedStart } from './shared.ts';
import type { Word, Words } from './words.ts';

const VOICINGS: Respelling[] = [
  [/ve$/, 'f'],
  [/ve$/, 'fe'],
  [/the$/, 'th'],
  [/se$/, 'ce'],
  [/ze$/, 'ss'],
];

type Pattern = (given: Meaning & { entry: Word; words: Words }) => (Word | undefined)[];

/** Each gives the words that an entry may be made from, on the evidence of its spelling and its meaning. */
const PATTERNS: Pattern[] = [
  // HALVE from HALF.
  ({ entry, words, mainly }) =>
    VOICINGS.map((change) => words.get(entry.word.replace(...change))).filter(
      (base) =>
        entry.verb &&
        base?.noun &&
        (mainly.involves(entry, base) ||
          mainly.involves(base, entry) ||
          mainSynsets(entry).some(({ definition }) => definition.split(/\W/).includes(`${entry.word}s`))),
    ),
  // DUCHESS from DUKE.
  ({ entry, words }) => {
    const definition = entry.word.endsWith('ess') && mainSynsets(entry)[0]?.definition;
    const male = /\b(?:female|wife of an?) (\w+)/.exec(definition || '')?.[1];
    return male && sharedStart(male, entry.word) >= 2 ? [words.get(male)] : [];
  },
  // ASLEEP from SLEEP, ENRICH from RICH.
  ({ entry, words, ever }) => {
    const prefix = entry.verb ? /^e[nm]/ : entry.noun ? undefined : /^a/;
    const base = prefix && words.get(entry.word.replace(prefix, ''));
    return base && base.count > 2 && base.word.length > 2 && base !== entry && ever.involves(entry, base)
      ? [base]
      : [];
  },
];

/** Small patterns of word-making that a plain affix does not cover. */
export function linkRelatives(words: Words, meaning: Meaning): void {
  for (const entry of words.values()) {
    if (!entry.lower || entry.senses.length === 0) continue;
    for (const base of PATTERNS.flatMap((pattern) => pattern({ entry, words, ...meaning }))) {
      if (base && base !== entry && !entry.links.has(base.word)) entry.links.set(base.word, '<');
    }
  }
}
