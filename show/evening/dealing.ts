import { ofKind } from '../engine/deal.ts';
import type { GameDefinition } from '../engine/presenter.ts';
import { wordKey, wordsOf } from '../engine/words.ts';
import { byKind, KINDS, MATERIAL, materialFor } from '../games/material.ts';
import type { Message } from '../wire/catalogue.ts';
import { initialOf } from '../wire/letters.ts';
import { type DealtItem, itemKey, type Kind } from '../wire/material.ts';
import { Refusal } from '../wire/refusal.ts';
import type { Dealer, Progress } from './dealer.ts';
import { sparesUnder } from './spares.ts';
import { gameTakes, inPlay, type ShowJournal, type ShowState, type Step } from './state.ts';
import { usedBy } from './tonight.ts';

/** In the host's own order, another game's material has not been kept apart from this one's, so more is looked at. */
const BORROWED_CHOICES = 10;

/** What a show deals from. */
export interface Material {
  wall(): number;
  dealer: Dealer;
}

/** What the printed cards call an item. */
export const paperLabelOf = (item: DealtItem | undefined): Message | null =>
  item?.number ? MATERIAL[item.kind].paperLabel({ number: item.number }) : null;

/** For the game that is on, or else for one that starts now. */
export function progressOf(state: ShowState, world: Material): Progress {
  const { ledger, record, table } = state;
  const on = record && table && inPlay(state);
  return {
    played: ledger.played,
    used: usedBy(ledger.tonight, on ? record.startedAt : world.wall()),
    hand: on ? table.hand : [],
  };
}

/** Up to `count` of each kind: the rest of this game's hand, then what later games will be dealt. */
export function upcoming(state: ShowState, world: Material, count: number): Record<Kind, DealtItem[]> {
  const progress = progressOf(state, world);
  // A hand that outruns the material holds an item more than once.
  const held = [...new Map(progress.hand.map((item) => [itemKey(item), item])).values()];
  const more = world.dealer.deal(
    progress,
    byKind((kind) => Math.max(0, count - ofKind(held, kind).length)),
  );
  return byKind((kind) => [...ofKind(held, kind), ...more[kind]].slice(0, count));
}

/** A full hand of each kind that the game has run out of, going round again if it must. */
export function topUp(
  state: ShowState,
  game: GameDefinition,
  hand: DealtItem[],
  world: Material,
): DealtItem[] {
  const counts = byKind((kind) => (ofKind(hand, kind).length ? 0 : (game.hand[kind] ?? 0)));
  if (!KINDS.some((kind) => counts[kind])) return [];
  const own = materialFor(Object.keys(game.ruleSets)[0] ?? '')?.kinds ?? [];
  const isBorrowed = (kind: Kind) => counts[kind] > 0 && !own.includes(MATERIAL[kind]);
  const next = world.dealer.deal(
    { ...progressOf(state, world), hand },
    byKind((kind) => counts[kind] + (isBorrowed(kind) ? BORROWED_CHOICES : 0)),
  );
  const held = new Set([...hand, ...own.flatMap(({ kind }) => next[kind])].flatMap(wordsOf));
  const repeats = (item: DealtItem) => Number(wordsOf(item).some((word) => held.has(word)));
  return KINDS.flatMap((kind) => {
    const items = isBorrowed(kind) ? next[kind].toSorted((a, b) => repeats(a) - repeats(b)) : next[kind];
    return Array.from({ length: counts[kind] }, (_, index) => items[index % items.length] ?? []).flat();
  });
}

export function prepareSpare(
  state: ShowState,
  of: 'word' | 'all' | undefined,
  world: Material,
  journal: ShowJournal,
): Pick<Step, 'command' | 'spareWord'> {
  const asked = of ?? (gameTakes(state, { type: 'spareWord' }) ? 'word' : 'all');
  const source = state.table?.game.spareSource?.(state.table.charts);
  if (asked === 'all' || source === 'all') return { command: { type: 'spare', of: 'all' } };
  const command = { type: 'spare', of: 'word' };
  if (!source) return { command };
  const { letter } = source;
  const { used, hand } = progressOf(state, world);
  const keyOf = (word: string) => wordKey(word, state.table?.drawn);
  const taken = new Set([
    ...[...journal.seen].map(keyOf),
    ...journal.current.past.flatMap(({ step }) => (step.spareWord ? keyOf(step.spareWord) : [])),
    ...Object.values(used).flatMap(({ words }) => words),
    ...hand.flatMap(wordsOf),
  ]);
  // A set in an older journal was dealt without spares.
  const spares = state.table?.drawn?.spares ?? sparesUnder(letter, world.dealer.supply().spareWords);
  const spareWord = spares.find((word) => initialOf(word) === letter && !taken.has(keyOf(word)));
  if (!spareWord)
    throw new Refusal(409, `This set has no spare left under ${letter}. Swap the whole set instead.`);
  return { command, spareWord };
}
