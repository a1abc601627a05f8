import { GAMES, type Rules } from '../games/definitions.ts';
import type { Book, GameCommand } from '../wire/commands.ts';
import { Refusal } from '../wire/refusal.ts';
import type { PotEvent } from '../wire/results.ts';
import type { Pots } from '../wire/state.ts';
import type { Format } from '../wire/terms.ts';
import type { PotCorrection } from './journal-format.ts';
import { bookOf, inPlay, type ShowState } from './state.ts';

type Of<Type> = Extract<GameCommand, { type: Type }>;

function withBook(state: ShowState, format: Format, book: Book): ShowState {
  return { ...state, ledger: { ...state.ledger, books: { ...state.ledger.books, [format]: book } } };
}

export function retire(state: ShowState, { format = 'super-password' }: Of<'retire'>): ShowState {
  const book = bookOf(state.ledger, format);
  if (!book.champion) throw new Refusal(409, 'There is no champion to retire.');
  return withBook(state, format, { ...book, champion: null });
}

export function restoreBooks(
  state: ShowState,
  { books, played = state.ledger.played }: Of<'restore-books'>,
): ShowState {
  if (inPlay(state)) throw new Refusal(409, 'Pots and champions cannot be replaced during a game.');
  const draws = Object.values(played).reduce((most, draw) => Math.max(most, draw), state.ledger.draws);
  return { ...state, ledger: { ...state.ledger, books, played, draws } };
}

/** Corrects pots and names. A score is the game's to correct. */
export function correct(
  state: ShowState,
  { format = 'super-password', pots = {}, players = {}, score }: Of<'correct'>,
): ShowState {
  const table = state.table?.format === format ? state.table : null;
  const old = bookOf(state.ledger, format);
  const newName = old.champion && players[old.champion.seat];
  if (!score && !Object.keys(pots).length && !newName && !(table && Object.keys(players).length)) {
    throw new Refusal(409, 'There is nothing to correct: give a score, a pot, or a name in the game.');
  }
  const champion = old.champion && { ...old.champion, name: newName || old.champion.name };
  const corrected = withBook(state, format, { ...old, ...pots, champion });
  const changes = (Object.entries(pots) as [keyof Pots, number][]).map(([pot, after]) => ({
    format,
    pot,
    before: old[pot],
    after,
  }));
  if (!table)
    return {
      ...corrected,
      ledger: { ...corrected.ledger, corrected: [...state.ledger.corrected, ...changes] },
    };
  const potEvents = [...table.potEvents, ...changes.map((change) => potEventOf(change, table.rules))];
  return { ...corrected, table: { ...table, players: { ...table.players, ...players }, potEvents } };
}

export function potEventOf({ format, pot, before, after }: PotCorrection, rules: Rules): PotEvent {
  const pots = GAMES[format].game.pots(rules, { cashword: before, jackpot: before, champion: null });
  return { pot, outcome: 'corrected', before: pots[pot] ?? 0, after, seat: null, paid: 0 };
}
