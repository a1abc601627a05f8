import { deal, ofKind, spareWord } from '../engine/deal.ts';
import type { GameDefinition } from '../engine/presenter.ts';
import { KINDS, MATERIAL } from '../games/material.ts';
import type { Message } from '../wire/catalogue.ts';
import type { DealtItem, Item, Queues } from '../wire/material.ts';
import { Refusal } from '../wire/refusal.ts';
import { gameTakes, presentedOf, type ShowJournal, type ShowState, type Step } from './state.ts';

/** What a show deals from. */
export interface Material {
  wall(): number;
  queues(): Queues;
  /** More material, to find a spare word in when the queue has none. */
  reserve: readonly Item[];
}

/** What the printed cards call an item. */
export const paperLabelOf = (item: DealtItem | undefined): Message | null =>
  item?.number ? MATERIAL[item.kind].paperLabel({ number: item.number }) : null;

export function topUp({ ledger }: ShowState, game: GameDefinition, hand: Item[], world: Material): Item[] {
  return KINDS.flatMap((kind) => {
    const count = game.hand[kind];
    return count && !ofKind(hand, kind).length ? deal(world.queues()[kind], ledger.played, count) : [];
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
  const taken = new Set([
    ...journal.seen,
    ...journal.current.past.flatMap(({ step }) => step.spareWord ?? []),
    ...(presentedOf(state)?.desk?.rows?.map((row) => row.text) ?? []),
  ]);
  const sets = [...ofKind(world.reserve, source.kind), ...world.queues()[source.kind]];
  const word = spareWord(source.letter, sets, taken);
  if (!word)
    throw new Refusal(409, `No other set has a word under ${source.letter}. Swap the whole set instead.`);
  return { command, spareWord: word };
}
