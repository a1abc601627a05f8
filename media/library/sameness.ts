import { bare } from '../../show/wire/library.ts';
import type { Item } from '../../show/wire/material.ts';

/** Two items with the same text here are duplicates: the room would meet the same answer twice. */
export function sameness({ kind, answer, words }: Item, _language?: string): string {
  const text = answer.replace(/^(THE|AN?) /, '') || words.join(' ');
  return `${kind} ${bare(text) || text}`;
}
