import type { Rules } from '../engine/game.ts';
import type { GameDefinition } from '../engine/presenter.ts';
import { DEFAULT_FORMAT, POT_NAMES } from '../games/definitions.ts';
import type { NamedBook, SharedCommand } from '../wire/commands.ts';
import { Refusal } from '../wire/refusal.ts';
import type { PotEvent } from '../wire/results.ts';
import { CONTESTANT } from '../wire/seating.ts';
import { bySeat, type Format } from '../wire/terms.ts';
import { asPlayedIn, inUnit, type KeptBook, withCarriesMade } from './books.ts';
import { personFor, resolve, type Seating } from './people.ts';
import { withNamedSeasons } from './plan/season.ts';
import {
  bookOf,
  championOf,
  inPlay,
  type Ledger,
  type PotCorrection,
  type ShowState,
  type Step,
  withBook,
} from './state.ts';

export function retire(state: ShowState, { format = DEFAULT_FORMAT }: SharedCommand<'retire'>): ShowState {
  const book = bookOf(state.ledger, format);
  if (!book.champion) throw new Refusal(409, 'There is no champion to retire.');
  return { ...state, ledger: withBook(state.ledger, format, { ...book, champion: null }) };
}

export function carryMoney(state: ShowState, { format, from, to }: SharedCommand<'carry-money'>): ShowState {
  const book = bookOf(state.ledger, format);
  const carries = [...(book.carries ?? []), { from, to }];
  return { ...state, ledger: withBook(state.ledger, format, { ...book, carries }) };
}

function namedBook(ledger: Ledger, book: KeptBook): NamedBook {
  const { unit, otherPots = [], champion } = book;
  return {
    ...Object.fromEntries(Object.keys(POT_NAMES).map((pot) => [pot, book.pots[pot] ?? null])),
    champion: championOf(ledger, book),
    ...(unit !== undefined && { units: { unit, otherPots, otherTotals: champion?.otherTotals ?? [] } }),
  };
}

/** The books as a show file holds them. */
export const namedBooks = (ledger: Ledger): Record<Format, NamedBook> =>
  Object.fromEntries(
    Object.entries(ledger.books).map(([format, book]) => [format, namedBook(ledger, withCarriesMade(book))]),
  );

/** Puts these books in place of the ledger's, and gives each champion an id. */
export function withNamedBooks(ledger: Ledger, named: Partial<Record<Format, NamedBook>>): Ledger {
  let { people } = ledger;
  const books = Object.entries(named as Record<Format, NamedBook>).map(([format, book]) => {
    const { champion, units, ...pots } = book;
    const person = champion ? personFor(people, champion.name) : '';
    if (champion && !people[person]) people = { ...people, [person]: { name: champion.name } };
    const { otherTotals, ...unit } = units ?? {};
    const reign = champion && { person, ...champion, ...(otherTotals && { otherTotals }) };
    return [format, { ...unit, pots, champion: reign }];
  });
  return { ...ledger, people, books: Object.fromEntries(books) };
}

export function restoreBooks(
  state: ShowState,
  { books, played = state.ledger.played, tonight, seasons }: SharedCommand<'restore-books'>,
): ShowState {
  if (inPlay(state)) throw new Refusal(409, 'Pots and champions cannot be replaced during a game.');
  const draws = Object.values(played).reduce((most, draw) => Math.max(most, draw), state.ledger.draws);
  const ledger = withNamedBooks(state.ledger, books);
  return {
    ...state,
    ledger: {
      ...ledger,
      played,
      draws,
      ...(tonight && { tonight }),
      ...(seasons && { seasons: withNamedSeasons(ledger.seasons ?? [], seasons, ledger.people) }),
    },
  };
}

/** Seats people and names them. A run goes with its champion, to whichever contestant's seat they take. */
export function withSeating(
  state: ShowState,
  format: Format,
  { seats, known, reigning }: Seating,
): ShowState {
  const people = Object.keys(known).length ? { ...state.ledger.people, ...known } : state.ledger.people;
  const before = state.record && { ...state.record, ...seats };
  const record = before && {
    ...before,
    people: bySeat((seat) => resolve(people, before.people[seat])),
    players: seats?.players ?? bySeat((seat) => known[before.people[seat]]?.name ?? before.players[seat]),
  };

  function follow({ champion, ...book }: KeptBook, of: Format): KeptBook {
    if (!champion) return { ...book, champion };
    const person = (of === format && reigning) || resolve(people, champion.person);
    const seat =
      record?.format === of &&
      [champion.seat, CONTESTANT.a, CONTESTANT.b].find((each) => record.people[each] === person);
    const sitting = seat
      ? { seat, name: record.players[seat] }
      : person !== champion.person && { name: people[person]?.name ?? champion.name };
    return { ...book, champion: { ...champion, person, ...sitting } };
  }
  const books = Object.entries(state.ledger.books).map(([of, book]) => [of, follow(book, of)]);
  return { ...state, record, ledger: { ...state.ledger, people, books: Object.fromEntries(books) } };
}

/** If names were typed in the wrong seats, a game's win goes with its money, to whoever really sat there. */
function recrowned(state: ShowState, { seats, reigning }: Seating): ShowState {
  const { ledger, record } = state;
  if (!seats || reigning || !record?.reign || !record.winner) return state;
  const seat = CONTESTANT[record.winner];
  const [crowned, person] = [record.people[seat], seats.people[seat]];
  const book = asPlayedIn(bookOf(ledger, record.format), record.unit);
  const moved =
    person !== crowned &&
    (Object.values(record.people).includes(person) || Object.values(seats.people).includes(crowned));
  if (!moved || book.champion?.person !== crowned) return state;
  const run = { wins: 1, total: record.winnings[record.winner] };
  const champion = { person, seat, name: seats.players[seat], ...run };
  return {
    ...state,
    ledger: withBook(ledger, record.format, { ...book, champion }),
    record: { ...record, reign: { ...run, retires: false } },
  };
}

/** Corrects pots and names. A score is the game's to correct. */
export function correct(
  before: ShowState,
  { format = DEFAULT_FORMAT, pots = {}, score }: SharedCommand<'correct'>,
  { seating, unit }: Step,
): ShowState {
  if (!score && !Object.keys(pots).length && !seating)
    throw new Refusal(409, 'There is nothing to correct: give a score, a pot, or a name in the game.');
  const state = seating ? withSeating(recrowned(before, seating), format, seating) : before;
  const { record, table } = state;
  if (!Object.keys(pots).length) return state;
  const kept = bookOf(state.ledger, format);
  const ofThisGame = table && record?.format === format && (unit ?? record.unit) === record.unit;
  const book = unit === undefined ? kept : (ofThisGame && inPlay(state) ? asPlayedIn : inUnit)(kept, unit);
  const amounts = pots as Record<string, number>;
  const ledger = withBook(state.ledger, format, { ...book, pots: { ...book.pots, ...amounts } });
  const changes = Object.entries(amounts).map(([pot, after]) => ({
    format,
    unit,
    pot,
    before: book.pots[pot] ?? null,
    after,
  }));
  if (!ofThisGame) return { ...state, ledger: { ...ledger, corrected: [...ledger.corrected, ...changes] } };
  const events = changes.map((change) => potEventOf(change, table.game, table.rules));
  return { ...state, ledger, record: { ...record, pots: [...record.pots, ...events] } };
}

export function potEventOf(
  { pot, before, after }: PotCorrection,
  game: GameDefinition,
  rules: Rules,
): PotEvent {
  const was = game.pots(rules, { pots: { [pot]: before }, champion: null })[pot] ?? 0;
  return { pot, outcome: 'corrected', before: was, after, seat: null, paid: 0 };
}
