import { GAMES, type Rules } from '../games/definitions.ts';
import { KINDS } from '../games/material.ts';
import type { GameCommand } from '../wire/commands.ts';
import type { Item, Queues } from '../wire/material.ts';
import { Refusal } from '../wire/refusal.ts';
import type { Format, Players } from '../wire/terms.ts';
import { deal, ofKind, spareWord } from './deal.ts';
import type { Step } from './journal-format.ts';
import { presentedOf } from './narrate.ts';
import { bookOf, gameTakes, inPlay, momentOf, type ShowState } from './state.ts';

/** All that a show takes from outside itself. */
export interface World {
  /** Monotonic milliseconds. */
  now(): number;
  wall(): number;
  random(): number;
  queues(): Queues;
  /** More Alphabetics sets, to find a spare word in when the queue has none. */
  reserve: readonly Item[];
  lineup(): { format: Format; players: Players };
  rulesFor(format: Format): Rules;
}

type Prepared = Omit<Step, 'at' | 'wall'>;

/** Settles whatever a command leaves to chance, settings or the library, so that its step can be pure. */
export function prepare(state: ShowState, command: GameCommand, world: World, seen: Set<string>): Prepared {
  const { ledger, table } = state;
  if (command.type === 'start') {
    const format = command.format ?? world.lineup().format;
    const { champion } = bookOf(ledger, format);
    const players = {
      ...world.lineup().players,
      ...(champion && { [champion.seat]: champion.name }),
      ...command.players,
    };
    const opening = {
      rules: world.rulesFor(format),
      players,
      drawn: world.random() < 0.5 ? 'a' : 'b',
    } as const;
    return { command: { ...command, format }, opening, dealt: topUp(state, format, [], world) };
  }
  if (command.type === 'correct' || command.type === 'retire') {
    return { command: { ...command, format: command.format ?? table?.format ?? world.lineup().format } };
  }
  const dealt = table && inPlay(state) ? topUp(state, table.format, table.hand, world) : [];
  return {
    ...(command.type === 'spare' ? prepareSpare(state, command.of, world, seen) : { command }),
    ...(dealt.length && { dealt }),
  };
}

function topUp({ ledger }: ShowState, format: Format, hand: Item[], world: World): Item[] {
  return KINDS.flatMap((kind) => {
    const count = GAMES[format].game.hand[kind];
    return count && !ofKind(hand, kind).length ? deal(world.queues()[kind], ledger.played, count) : [];
  });
}

function prepareSpare(
  state: ShowState,
  of: 'word' | 'all' | undefined,
  world: World,
  seen: Set<string>,
): Prepared {
  const { table } = state;
  const asked = of ?? (gameTakes(state, { type: 'spareWord' }) ? 'word' : 'all');
  // A Cashword's one word is the whole of it.
  if (!table || asked === 'all' || momentOf(state.ledger, table).status.segment === 'cashword') {
    return { command: { type: 'spare', of: 'all' } };
  }
  const command = { type: 'spare', of: 'word' } as const;
  const letter = GAMES[table.format].game.spareLetter(table.game);
  if (!letter) return { command };
  const taken = new Set([...seen, ...(presentedOf(state)?.desk.rows.map((row) => row.text) ?? [])]);
  const word = spareWord(letter, [...world.reserve, ...world.queues().alphabetics], taken);
  if (!word) throw new Refusal(409, `No other set has a word under ${letter}. Swap all ten instead.`);
  return { command, spareWord: word };
}
