import { MATERIAL } from '../../../show/games/material.ts';
import type { Item } from '../../../show/wire/material.ts';

/** Importing the wire's `DIFFICULTIES` would bring its schemas into the page. */
export const LEVELS = ['easy', 'medium', 'hard'] as const satisfies Item['difficulty'][];

/** A draft keeps every word typed, so that a slip in choosing its kind loses nothing. */
export const itemOf = (draft: Item): Item => ({
  ...draft,
  words: Array.from({ length: MATERIAL[draft.kind].wordCount }, (_, index) => draft.words[index] ?? ''),
});
