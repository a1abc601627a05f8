import { languageName } from '../../show/wire/language-names.ts';
import { isEnglish } from '../../show/wire/letters.ts';
import { loadLexicon } from '../lexicon/load.ts';
import { concernsOf } from './concerns.ts';
import { likelyLanguage } from './likely-language.ts';
import type { Reading, ReadOptions, Review } from './read-words.ts';

/**
 * Reads a file with the warnings that suit its language. `guessed` says that only the look of the words told it.
 * If nothing does, the reading names no language, and the words are checked as the `usual` one.
 */
export async function readReviewed(
  read: (review: Review, options: ReadOptions) => Promise<Reading>,
  options: ReadOptions = {},
  usual = 'en',
): Promise<Reading & { guessed?: boolean }> {
  const lexicon = await loadLexicon();
  const review: Review = (item, language) => concernsOf(item, lexicon, language);
  const first = await read(review, options);
  if (first.language) return first;
  const likely = likelyLanguage(first.items, lexicon);
  const language = likely ?? usual;
  if (isEnglish(language)) return { ...first, language: likely };
  return {
    ...(await read(review, { ...options, language })),
    language: likely,
    guessed: likely !== undefined,
  };
}

export const guessedLanguage = (language: string): string =>
  `The words look ${languageName(language)}, so no dictionary has checked them. If they are not, give --language.`;
