import { sparesOf, wordKey, wordsOf } from '../engine/words.ts';
import { type Item, itemKey } from '../wire/material.ts';
import type { Tonight } from '../wire/tonight.ts';

/** Games that start further apart than this are on different nights. */
export const NIGHT_ENDS_AFTER_MS = 6 * 3_600_000;

/** What a game that starts at `wall` follows on from. */
export const usedBy = (tonight: Tonight | null | undefined, wall: number): Tonight['used'] =>
  tonight && wall - tonight.startedAt <= NIGHT_ENDS_AFTER_MS ? tonight.used : {};

/** Notes the item in play, and the `word` in play, which may be a spare. */
export function withUsed(
  tonight: Tonight | null | undefined,
  startedAt: number,
  item: Item | undefined,
  word: string | null,
): Tonight {
  const used = usedBy(tonight, startedAt);
  if (!item) return { startedAt, used };
  const known = used[itemKey(item)];
  const entry = known ?? { kind: item.kind, words: wordsOf(item), spares: sparesOf(item) };
  const spare = word && !entry.words.includes(wordKey(word, item)) ? [wordKey(word, item)] : [];
  if (known && !spare.length) return { startedAt, used };
  return { startedAt, used: { ...used, [itemKey(item)]: { ...entry, words: [...entry.words, ...spare] } } };
}
