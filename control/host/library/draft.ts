import type { Item, Kind } from '../../../show/wire/material.ts';

/** Each kind's boxes. The wire's own table would bring its schemas into the page. */
export const BOXES: Record<Kind, { count: number; name: string }> = {
  puzzle: { count: 5, name: 'Password' },
  cashword: { count: 0, name: 'Password' },
  alphabetics: { count: 10, name: 'Password' },
  card: { count: 9, name: 'Clue' },
};

export const LEVELS = ['easy', 'medium', 'hard'] as const satisfies Item['difficulty'][];

/** A draft keeps every word typed, so that a slip in choosing its kind loses nothing. */
export const itemOf = (draft: Item): Item => ({
  ...draft,
  words: Array.from({ length: BOXES[draft.kind].count }, (_, index) => draft.words[index] ?? ''),
});
