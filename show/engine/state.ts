import { GAMES, type Rules } from '../games/definitions.ts';
import type { Book } from '../wire/commands.ts';
import type { Item } from '../wire/material.ts';
import { formatMoney } from '../wire/money.ts';
import type { GameRecord, PotEvent } from '../wire/results.ts';
import type { Format, Players } from '../wire/terms.ts';
import { takes } from './chart.ts';
import type { Move } from './game.ts';
import type { Ledger } from './journal-format.ts';
import type { Aside, Moment } from './presenter.ts';

/** One game, from its `start` until the next one's. */
export interface Table {
  format: Format;
  rules: Rules;
  players: Players;
  startedAt: number;
  /** Dealt, and not yet in play. */
  hand: Item[];
  /** The latest item drawn had been played before. */
  repeat: boolean;
  potEvents: PotEvent[];
  game: unknown;
}

export interface ShowState {
  ledger: Ledger;
  table: Table | null;
}

export function bookOf({ books }: Ledger, format: Format): Book {
  return books[format] ?? { cashword: null, jackpot: null, champion: null };
}

export function momentOf(ledger: Ledger, table: Table, aside: Aside | null = null): Moment {
  const book = bookOf(ledger, table.format);
  const status = GAMES[table.format].game.status(table.game, book);
  return {
    players: table.players,
    book,
    status,
    aside,
    money: (amount) => formatMoney(amount, table.rules.unit),
  };
}

export function gameTakes({ table }: ShowState, move: Move): boolean {
  return table !== null && GAMES[table.format].game.running(table.game).some((chart) => takes(chart, move));
}

export const deadlineOf = ({ table }: ShowState) => table && GAMES[table.format].game.deadline(table.game);
export const buzzJobOf = ({ table }: ShowState) => table && GAMES[table.format].game.buzzJob(table.game);

export function inPlay({ table }: ShowState): boolean {
  return table !== null && GAMES[table.format].game.record(table.game).outcome === 'playing';
}

export function recordOf({ ledger, table }: ShowState, id: number): GameRecord | null {
  if (!table) return null;
  const { game, name } = GAMES[table.format];
  const { score, winnings, winner } = momentOf(ledger, table).status;
  const { format, startedAt, players, rules, potEvents } = table;
  const about = { id, startedAt, format, gameName: name, unit: rules.unit, scoring: game.scoring, players };
  return { ...about, score, winnings, winner, ...game.record(table.game), pots: potEvents };
}
