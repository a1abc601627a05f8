import { wordKey } from '../../show/engine/words.ts';
import type { Item } from '../../show/wire/material.ts';

/** Two items with the same text here are duplicates: the room would meet the same answer twice. */
export const sameness = ({ kind, answer, words }: Item, language?: string): string =>
  `${kind} ${wordKey(answer || words.join(' '), { language })}`;
