import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../lib/run.js';

export const LEXICON = join(ROOT, 'media/lexicon');

/** The arguments of `String.replace`. */
export type Respelling = [RegExp, string];

/** The entries of one of our own lists in media/lexicon. */
export const readList = (name: string): string[] =>
  readFileSync(join(LEXICON, name), 'utf8').replace(/^#.*/gm, '').trim().split(/\s+/);

/** Looks up a key that the sources are known to hold. */
export function required<Value>(map: ReadonlyMap<string, Value>, key: string): Value {
  const value = map.get(key);
  if (value === undefined) throw new Error(`The lexicon's sources refer to "${key}", but do not list it.`);
  return value;
}

export function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

export const trueKeys = (flags: Record<string, boolean | undefined>): string[] =>
  Object.keys(flags).filter((key) => flags[key]);

/** Of two words as long as each other, the first in the alphabet counts as the shorter. */
export const isShorter = (a: string, b: string): boolean =>
  a.length < b.length || (a.length === b.length && a < b);
