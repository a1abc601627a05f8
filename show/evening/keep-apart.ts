import { sparesOf, wordsOf } from '../engine/words.ts';
import { byKind, KINDS, MATERIAL, sameGame } from '../games/material.ts';
import type { Item, Kind } from '../wire/material.ts';
import type { Tonight, Used } from '../wire/tonight.ts';

export interface Candidate {
  item: Item;
  /** The host chose its turn, so it gives way only to words that are sure to come up in the same game or before. */
  pinned: boolean;
  /** Every unplayed item is dealt before any other. */
  unplayed: boolean;
  /** It has a number, and so may be on paper. */
  numbered: boolean;
}

/** An item's hold on a word. */
interface Claim {
  kind: Kind;
  /** How far into the night the item is due. Null if it has been played. */
  due: number | null;
  spare: boolean;
}

/** Added to an item's safety, since a night may never reach the other game, and seldom uses a spare. */
const SAFER = { otherGame: 1e3, spare: 1e6 };

/** The words that tonight's items hold, and how far each kind has got. */
class Night {
  readonly counts = byKind(() => 0);
  private readonly claims = new Map<string, Claim[]>();

  /** Kinds are used up at different rates, and this puts them on one scale. */
  nextDue(kind: Kind): number {
    return (this.counts[kind] + 1) / MATERIAL[kind].usualPrintCount;
  }

  add({ kind, words, spares }: Used, played: boolean): void {
    const due = played ? null : this.nextDue(kind);
    this.counts[kind]++;
    for (const word of [...words, ...spares])
      this.claims.set(word, [...(this.claims.get(word) ?? []), { kind, due, spare: !words.includes(word) }]);
  }

  /**
   * Infinite if the item repeats no word. Positive if it shares one only with another kind, which tonight
   * may never reach: the later, the higher. Negative, by the share of its words, if one is sure to repeat.
   */
  safety({ item: { kind }, pinned, words, spares }: Candidate & Used): number {
    let [earliest, repeats] = [Number.POSITIVE_INFINITY, 0];
    for (const word of pinned ? words : [...words, ...spares]) {
      let sure = false;
      for (const claim of this.claims.get(word) ?? []) {
        const spare = claim.spare || !words.includes(word);
        if (pinned && (spare || (claim.due !== null && !sameGame(kind, claim.kind)))) continue;
        if (spare) earliest = Math.min(earliest, SAFER.spare);
        else if (claim.due === null || claim.kind === kind) sure = true;
        else earliest = Math.min(earliest, claim.due + (sameGame(kind, claim.kind) ? 0 : SAFER.otherGame));
      }
      repeats += Number(sure);
    }
    return repeats ? -repeats / words.length : earliest;
  }
}

const withWords = <T extends { item: Item }>(entry: T) => ({
  ...entry,
  kind: entry.item.kind,
  words: wordsOf(entry.item),
  spares: sparesOf(entry.item),
});

/**
 * Reorders each kind's candidates so that an item which repeats a word comes after those that do not. All kinds
 * are settled together and in advance, so the order can be printed, and holds however many of each a game uses.
 * The first `depth` of each kind are settled.
 */
export function keepApart<T extends Candidate>(
  candidates: Record<Kind, T[]>,
  used: Tonight['used'],
  hand: readonly Item[],
  depth: number,
): Record<Kind, (T & Used)[]> {
  const night = new Night();
  for (const played of Object.values(used)) night.add(played, true);
  for (const item of hand) night.add(withWords({ item }), false);
  const waiting = byKind((kind) => candidates[kind].map(withWords));
  const settled = byKind((): (T & Used)[] => []);

  // An item with no other to stand in for it cannot give way, so it goes first.
  const turnOf = (kind: Kind) => (candidates[kind].length === 1 ? 0 : night.nextDue(kind));
  for (const pinnedOnly of [true, false]) {
    const isOpen = (kind: Kind) =>
      settled[kind].length < depth && waiting[kind].length > 0 && (!pinnedOnly || waiting[kind][0]?.pinned);
    for (;;) {
      const [kind] = KINDS.filter(isOpen).sort((a, b) => turnOf(a) - turnOf(b));
      if (!kind) break;
      // Far ahead, where most items repeat some word, paper is not spoiled for one that has become a little safer.
      const stays = waiting[kind][0]?.numbered && settled[kind].length >= MATERIAL[kind].usualPrintCount;
      for (const next of waiting[kind].splice(stays ? 0 : safest(waiting[kind], night), 1)) {
        settled[kind].push(next);
        night.add(next, false);
      }
    }
  }
  return byKind((kind) => [...settled[kind], ...waiting[kind]]);
}

/** The index of the first of the safest. */
function safest(waiting: (Candidate & Used)[], night: Night): number {
  let best = { index: 0, safety: Number.NEGATIVE_INFINITY };
  for (const [index, candidate] of waiting.entries()) {
    if (candidate.unplayed !== waiting[0]?.unplayed || best.safety === Number.POSITIVE_INFINITY) break;
    const safety = night.safety(candidate);
    if (safety > best.safety) best = { index, safety };
  }
  return best.index;
}
