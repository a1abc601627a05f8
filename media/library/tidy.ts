import * as z from 'zod';
import { KINDS, MATERIAL } from '../../show/games/material.ts';
import { type Item, itemSchema } from '../../show/wire/material.ts';

export const MAX_TEXT = 1000;

/** An item of a kind that one of the games plays. */
export const knownItemSchema = itemSchema.extend({ kind: z.enum(KINDS) });

// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal colour codes start with one
const UNSEEN = /\x1b\[[\d;]*m|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g;

/** Most cells are like this, and need nothing done. */
const PLAIN = /^(?:[!-~]+(?: [!-~]+){0,8})?$/;

/** Takes out what cannot be seen, and makes every gap one plain space. */
export const tidy = (text: string): string =>
  PLAIN.test(text)
    ? text
    : text
        .replace(UNSEEN, '')
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim()
        .normalize('NFC');

export const capitals = (text: string): string => tidy(text).toUpperCase().normalize('NFC');

/** Several answers or spares share a cell. Commas are left alone, for names such as Washington, D.C. */
export const splitList = (text: string): string[] => text.split(/[;|]/).map(capitals).filter(Boolean);

/** The one form in which an item is kept, whether it was typed or imported. */
export function tidyItem({ kind, answer, words, theme, difficulty, ...lists }: Item): Item {
  const about = MATERIAL[kind];
  const also = about.hasAnswer ? (lists.also ?? []).flatMap(splitList) : [];
  const spares = about.spares
    ? (lists.spares ?? []).flatMap((list) => splitList(list.replaceAll(',', ';')))
    : [];
  return {
    kind,
    answer: about.hasAnswer ? capitals(answer) : '',
    words: words.map(capitals),
    ...(also.length > 0 && { also }),
    ...(spares.length > 0 && { spares }),
    ...(theme && tidy(theme) && { theme: tidy(theme) }),
    ...(difficulty && { difficulty }),
  };
}

/** Why a tidied item cannot be played, if it cannot. */
export function whyUnplayable({
  kind,
  answer,
  words,
  also = [],
  spares = [],
  theme = '',
}: Item): string | null {
  if (!KINDS.includes(kind)) return `No game plays "${kind}".`;
  const { hasAnswer, wordCount, wordName } = MATERIAL[kind];
  if (hasAnswer && !answer) return 'The answer is missing.';
  if (words.length !== wordCount) return `It needs ${wordCount} words, not ${words.length}.`;
  if (words.includes('')) return `It has no ${wordName} ${words.indexOf('') + 1}.`;
  const texts = [answer, ...words, also.join('; '), spares.join('; '), theme];
  return texts.some((text) => text.length > MAX_TEXT) ? `A box holds over ${MAX_TEXT} characters.` : null;
}
