import { isEnglish, lettersIn } from '../wire/letters.ts';
import { bare } from '../wire/library.ts';
import type { Item } from '../wire/material.ts';

const PLAIN = /^[A-Z]*$/;

/** The same for two texts that a room would hear as one word, such as THE MOON and MOON. It has no spaces. */
export function wordKey(text: string, { language = 'en' }: Pick<Item, 'language'> = {}): string {
  if (PLAIN.test(text)) return text;
  const letters = isEnglish(language) ? bare(text.replace(/^(THE|AN?) /, '')) : lettersIn(text, language);
  return (letters || text.replaceAll(' ', '')).toUpperCase();
}

/** The keys of the words that come up when an item is played. */
export const wordsOf = (item: Item): string[] =>
  (item.answer ? [item.answer, ...item.words] : item.words).map((word) => wordKey(word, item));

export const sparesOf = (item: Item): string[] => (item.spares ?? []).map((word) => wordKey(word, item));

/** Every text of an item that any screen may show. */
export const textsOf = ({ answer, words, also = [], spares = [] }: Item): string[] =>
  [answer, ...words, ...also, ...spares].filter(Boolean);
