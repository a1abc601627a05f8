import { bare } from '../wire/library.ts';
import type { Item } from '../wire/material.ts';

const PLAIN = /^[A-Z]*$/;

/** The same for two texts that a room would hear as one word, such as THE MOON and MOON. It has no spaces. */
export const wordKey = (text: string): string =>
  PLAIN.test(text) ? text : (bare(text.replace(/^(THE|AN?) /, '')) || text.replaceAll(' ', '')).toUpperCase();

/** The keys of the words that come up when an item is played. */
export const wordsOf = ({ answer, words }: Item): string[] =>
  (answer ? [answer, ...words] : words).map(wordKey);

export const sparesOf = ({ spares = [] }: Item): string[] => spares.map(wordKey);

/** Every text of an item that any screen may show. */
export const textsOf = ({ answer, words, also = [], spares = [] }: Item): string[] =>
  [answer, ...words, ...also, ...spares].filter(Boolean);
