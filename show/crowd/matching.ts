import { wordKey } from '../engine/words.ts';
import { namedAlone } from '../rounds/judge/guess.ts';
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

/** `matches` is the judge's friendly matching. */
export function isRight(item: Item, guess: string, matches: (answers: string[]) => boolean): boolean {
  const answers = [item.answer, ...(item.also ?? [])];
  const typed = [...wordKey(guess.toUpperCase(), item)];
  const misspelt = answers.some((answer) => {
    const letters = [...wordKey(answer.toUpperCase(), item)];
    return letters.length >= FORGIVING_FROM && withinOneLetter(letters, typed);
  });
  return misspelt || matches(namedAlone(answers, guess));
}
