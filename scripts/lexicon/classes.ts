import { stemsBefore } from '../../show/rounds/judge/endings.ts';
import { mainSynsets } from './meaning.ts';
import type { Part } from './wordnet.ts';
import type { Word, Words } from './words.ts';

const mostly = (entry: Word, ...parts: Part[]) => parts.some((part) => part === mainSynsets(entry)[0]?.part);
const isDoer = (entry: Word) => /^(?:\S+ ){1,3}who /.test(mainSynsets(entry)[0]?.definition ?? '');

/** What each suffix makes, and from what. Shared letters seldom fit both: DEEPEN does, but not LISTEN. */
const MAKES: Record<string, (form: Word, base: Word) => boolean | undefined> = {
  en: (form, base) => mostly(form, 'verb') && (mostly(base, 'adjective') || base.word.endsWith('gth')),
  less: (form) => mostly(form, 'adjective'),
  ful: (form, base) => mostly(form, 'adjective', 'noun') && base.noun,
  able: (form, base) => form.adjective && form.word.length > 6 && mostly(base, 'verb') && base.count > 10,
  ish: (form, base) => mostly(form, 'adjective') && !form.verb && base.word.length > 3,
  al: (form, base) => form.adjective && /...(?:ion|ic)$/.test(base.word),
  er: (form, base) => isDoer(form) && mostly(base, 'verb') && base.count > 10,
  ure: (form, base) => mostly(form, 'noun') && base.word.length > 6,
  ee: (form, base) => isDoer(form) && base.word.length > 4,
  ar: (form, base) => isDoer(form) && mostly(base, 'verb'),
};

/** Links suffixed words by their parts of speech, where the definitions give no sign: FOOLISH, SADDEN, BEGGAR. */
export function linkByWordClass(words: Words): void {
  for (const entry of words.values()) {
    if (!entry.lower || entry.links.size > 0) continue;
    for (const [suffix, makes] of Object.entries(MAKES)) {
      const base = stemsBefore(entry.word, suffix)
        .map((stem) => words.get(stem))
        .find((stem) => stem?.lower && stem.count > 3 && stem.word.length > 2 && makes(entry, stem));
      if (base) entry.links.set(base.word, '<');
    }
  }
}
