import { wordKey } from '../engine/words.ts';
import { keyWords, wordsOf } from '../rounds/judge/spoken.ts';
import type { Item } from '../wire/material.ts';

const FORGIVING_FROM = 6;

/** One letter is wrong, missing or extra, or none. */
function withinOneLetter(one: string[], other: string[]): boolean {
  const shorter = Math.min(one.length, other.length);
  let start = 0;
  while (start < shorter && one[start] === other[start]) start++;
  let end = 0;
  while (start + end < shorter && one.at(-1 - end) === other.at(-1 - end)) end++;
  return Math.max(one.length, other.length) - start - end <= 1;
}

/** Initials are not counted. */
const length = (text: string) => keyWords(wordsOf(text)).filter((word) => word.length > 1).length;

/**
 * `matches` is the judge's friendly matching. That takes GEORGE BUSH for BUSH, and so would take a whole list with
 * BUSH in it: a guess may have only one word more than the answer.
 */
export function isRight(item: Item, guess: string, matches: (answers: string[]) => boolean): boolean {
  const answers = [item.answer, ...(item.also ?? [])];
  const typed = [...wordKey(guess.toUpperCase(), item)];
  const misspelt = answers.some((answer) => {
    const letters = [...wordKey(answer.toUpperCase(), item)];
    return letters.length >= FORGIVING_FROM && withinOneLetter(letters, typed);
  });
  return misspelt || matches(answers.filter((answer) => length(guess) <= length(answer) + 1));
}
