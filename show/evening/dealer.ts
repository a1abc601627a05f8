import { firstDue, ofKind, type Supply } from '../engine/deal.ts';
import { wordsOf } from '../engine/words.ts';
import { byKind } from '../games/material.ts';
import type { Counts } from '../wire/library.ts';
import { type DealtItem, type Item, itemKey, type Kind } from '../wire/material.ts';
import { MOST_TO_PRINT } from '../wire/print.ts';
import type { Tonight } from '../wire/tonight.ts';
import { type Candidate, keepApart } from './keep-apart.ts';
import { inKeptOrder, listOf, type PaperList, type Papers, withPaperFirst, withTurns } from './paper.ts';
import { withSpares } from './spares.ts';

/** How many of each kind are searched for one that repeats no word. */
const LOOK_AHEAD = 300;

/** Where dealing has got to. */
export interface Progress {
  played: Record<string, number>;
  used: Tonight['used'];
  /** Dealt to the game that is on, and not yet in play. */
  hand: readonly DealtItem[];
}

export interface PaperStore {
  readonly value: Papers;
  set(value: Papers): void;
}

interface Entry extends Candidate {
  place: string;
  /** Names this playing of the item, so that one which has been played joins the end of the line. */
  turn: string;
}

function inMemory(): PaperStore {
  const store = { value: [] as Papers, set: (value: Papers) => void Object.assign(store, { value }) };
  return store;
}

/** The one place that says what is dealt next, and under which number. Games and paper both ask it. */
export class Dealer {
  constructor(
    readonly supply: () => Supply,
    private readonly store = inMemory(),
  ) {}

  /** What follows the hand, with no item twice. Each is given a number, which it then keeps. */
  deal(progress: Progress, counts: Partial<Counts>): Record<Kind, DealtItem[]> {
    const supply = this.supply();
    const lines = this.lineUp(progress);
    const busy = new Set([
      ...Object.values(progress.used).flatMap(({ words }) => words),
      ...progress.hand.flatMap(wordsOf),
      ...Object.values(lines).flatMap((line) => line.flatMap((entry) => (entry.pinned ? entry.words : []))),
    ]);
    const taken = byKind((kind) => lines[kind].slice(0, counts[kind] ?? 0));
    const lists = byKind((kind) => ({
      turns: this.turnsOf(kind, lines[kind]),
      numbered: this.numbering(kind, taken[kind], progress.hand),
    }));
    this.keep(lists);
    return byKind((kind) =>
      taken[kind].map(({ item, place }) =>
        withSpares({ ...item, number: lists[kind].numbered.indexOf(place) + 1 }, supply, busy),
      ),
    );
  }

  /** The same order, for a look that gives nothing a number. */
  preview(progress: Progress): Record<Kind, Item[]> {
    const lines = this.lineUp(progress);
    this.keep(byKind((kind) => ({ ...this.list(kind), turns: this.turnsOf(kind, lines[kind]) })));
    return byKind((kind) => lines[kind].map(({ item }) => item));
  }

  /** What is dealt next will be number 1. */
  renumber(): void {
    this.keep(byKind((kind) => ({ ...this.list(kind), numbered: [] })));
  }

  private lineUp(progress: Progress) {
    const candidates = byKind((kind) => this.candidates(kind, progress));
    const hand = [...new Map(progress.hand.map((item) => [itemKey(item), item])).values()];
    return keepApart(candidates, progress.used, hand, MOST_TO_PRINT);
  }

  private candidates(kind: Kind, { played, hand }: Progress): Entry[] {
    const { queues, isPinned, placeOf } = this.supply();
    const held = new Set(hand.map(placeOf));
    const { turns, numbered } = this.list(kind);
    const onPaper = new Set(numbered);
    const entries = firstDue(queues[kind], played, LOOK_AHEAD)
      .map((item) => {
        const [place, lastPlayed] = [placeOf(item), played[itemKey(item)]];
        const turn = `${place} ${lastPlayed ?? played[place] ?? 0}`;
        return {
          item,
          place,
          turn,
          pinned: isPinned(item, lastPlayed === undefined && place in played),
          unplayed: lastPlayed === undefined,
          numbered: onPaper.has(place),
        };
      })
      .filter(({ place }) => !held.has(place));
    const unplayed = entries.filter((entry) => entry.unplayed);
    const shuffled = unplayed.filter(({ pinned }) => !pinned);
    // One that was corrected after it was played counts as new, but its place at the front has been used.
    const corrected = shuffled.filter(({ place }) => place in played);
    const again = entries.filter((entry) => !entry.unplayed);
    return [
      ...unplayed.filter(({ pinned }) => pinned),
      ...inKeptOrder([...shuffled.filter(({ place }) => !(place in played)), ...corrected], turns),
      ...(again.some(({ pinned }) => pinned) ? again : inKeptOrder(again, turns)),
    ];
  }

  private turnsOf(kind: Kind, line: readonly Entry[]): string[] {
    const shuffled = line.filter(({ pinned }) => !pinned).map(({ turn }) => turn);
    return withTurns(this.list(kind).turns, shuffled);
  }

  private numbering(kind: Kind, entries: readonly Entry[], hand: readonly DealtItem[]): string[] {
    const { queues, placeOf } = this.supply();
    const { numbered } = this.list(kind);
    const known = new Set(numbered);
    // Other material altogether starts again from 1.
    const kept = known.size && queues[kind].some((item) => known.has(placeOf(item))) ? numbered : [];
    const added = entries.map(({ place }) => place).filter((place) => !kept.includes(place));
    if (!added.length) return numbered;
    // A hand that was dealt before the order changed keeps its numbers, so those are left out.
    const highest = Math.max(kept.length, ...ofKind(hand, kind).map(({ number = 0 }) => number));
    return [...kept, ...Array<string>(highest - kept.length).fill(''), ...added];
  }

  private list(kind: Kind): PaperList {
    return listOf(this.store.value, this.supply().orderName, kind);
  }

  private keep(lists: Record<Kind, PaperList>): void {
    const papers = withPaperFirst(this.store.value, { orderName: this.supply().orderName, lists });
    if (JSON.stringify(papers) !== JSON.stringify(this.store.value)) this.store.set(papers);
  }
}
