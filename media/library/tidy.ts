import * as z from 'zod';
import { KINDS, MATERIAL, otherSingleKind } from '../../show/games/material.ts';
import { capitalsIn } from '../../show/wire/letters.ts';
import { type Item, itemSchema } from '../../show/wire/material.ts';

export const MAX_TEXT = 1000;
/** Normalising joins at most four characters into one, so text that is cut here is still over the limit. */
const MAX_UNTIDY = 4 * (MAX_TEXT + 2);

const FIELD_NAMES = {
  answer: 'the answer',
  also: 'the list of other answers',
  spares: 'the list of spares',
  theme: 'the theme',
};
/** A number is an index into an item's words. */
export type ItemField = keyof typeof FIELD_NAMES | number;

/** An item of a kind that one of the games plays. */
export const knownItemSchema = itemSchema.extend({ kind: z.enum(KINDS), alsoKind: z.enum(KINDS).optional() });

const UNSEEN =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: terminal colour codes start with one
  /\x1b\[[\d;]*m|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]|\p{Noncharacter_Code_Point}/gu;

/** Most cells are like this, and need nothing done. */
const PLAIN = /^(?:[!-~]+(?: [!-~]+){0,8})?$/;

/**
 * Takes out what cannot be seen, and makes every gap one plain space.
 * Text far over the limit is cut, since normalising a run of accents takes the square of its length.
 */
export const tidy = (text: string): string =>
  text.length <= MAX_TEXT && PLAIN.test(text)
    ? text
    : text
        .replace(UNSEEN, '')
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim()
        .slice(0, MAX_UNTIDY)
        .replace(/\p{Surrogate}/gu, '\ufffd')
        .normalize('NFC');

export const capitals = (text: string, language?: string): string =>
  capitalsIn(tidy(text), language).normalize('NFC');

/** Several answers or spares share a cell. Commas are left alone, for names such as Washington, D.C. */
const splitList = (text: string, language?: string): string[] =>
  text
    .split(/[;|]/)
    .map((each) => capitals(each, language))
    .filter(Boolean);

/** The one form in which an item is kept, whether it was typed or imported. Its `language` decides the capitals. */
export function tidyItem({
  kind,
  alsoKind,
  answer,
  words,
  theme,
  difficulty,
  language,
  ...lists
}: Item): Item {
  const about = MATERIAL[kind];
  const also = about.hasAnswer ? (lists.also ?? []).flatMap((list) => splitList(list, language)) : [];
  const spares = about.spares
    ? (lists.spares ?? []).flatMap((list) => splitList(list.replaceAll(',', ';'), language))
    : [];
  return {
    kind,
    ...(alsoKind && otherSingleKind(kind) === alsoKind && { alsoKind }),
    answer: about.hasAnswer ? capitals(answer, language) : '',
    words: words.map((word) => capitals(word, language)),
    ...(also.length > 0 && { also }),
    ...(spares.length > 0 && { spares }),
    ...(theme && tidy(theme) && { theme: tidy(theme) }),
    ...(difficulty && { difficulty }),
  };
}

/** The first part of a tidied item that is over the limit. Capitals can lengthen text, as ß becomes SS. */
export function overlongField({ answer, words, also = [], spares = [], theme = '' }: Item): ItemField | null {
  const named = { answer, also: also.join('; '), spares: spares.join('; '), theme };
  const name = (Object.keys(named) as (keyof typeof named)[]).find((key) => named[key].length > MAX_TEXT);
  const index = words.findIndex((word) => word.length > MAX_TEXT);
  return name ?? (index < 0 ? null : index);
}

export function shortenAdvice({ kind }: Item, field: ItemField): string {
  const name = typeof field === 'number' ? `${MATERIAL[kind].wordName} ${field + 1}` : FIELD_NAMES[field];
  return `Shorten ${name}: it ${overLimit(field)}`;
}

/** Ends a sentence that starts with the field. */
export const overLimit = (field: ItemField): string =>
  `comes to over ${MAX_TEXT} characters${field === 'theme' ? '' : ' when written in capitals'}.`;

/** Why a tidied item cannot be played, if it cannot. */
export function whyUnplayable(item: Item): string | null {
  const { kind, answer, words } = item;
  if (!KINDS.includes(kind)) return `No game plays "${kind}".`;
  const { hasAnswer, wordCount, wordName } = MATERIAL[kind];
  if (hasAnswer && !answer) return 'The answer is missing.';
  if (words.length !== wordCount) return `It needs ${wordCount} words, not ${words.length}.`;
  if (words.includes('')) return `It has no ${wordName} ${words.indexOf('') + 1}.`;
  const overlong = overlongField(item);
  return overlong === null ? null : shortenAdvice(item, overlong);
}
