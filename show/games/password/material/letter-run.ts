import { bare } from '../../../wire/library.ts';

/** The indexes of the words that do not start with their letter, for the run that most of them follow. */
export function outOfRun(words: readonly string[]): { index: number; letter: string }[] {
  const starts = words.map((word, index) => bare(word).charCodeAt(0) - 97 - index);
  const votes = Array.from({ length: 17 }, (_, first) => starts.filter((start) => start === first).length);
  const first = votes.indexOf(Math.max(...votes));
  return starts.flatMap((start, index) =>
    start === first ? [] : [{ index, letter: String.fromCharCode(65 + first + index) }],
  );
}

/** Enough of the words follow the alphabet for it to be no accident. */
export const looksLikeRun = (words: readonly string[]): boolean => words.length - outOfRun(words).length >= 6;
