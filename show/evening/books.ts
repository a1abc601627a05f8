import type { Book, Reign } from '../engine/game.ts';

/** A rule set's book. Its pots and its champion's total are in one unit, and those in other units wait beside them. */
export interface KeptBook extends Book {
  /** Missing until the book has held money. */
  unit?: string;
  otherPots?: { unit: string; pots: Book['pots'] }[];
  /** Money that the host has carried to another unit. It waits, since a game may still be paying in the old one. */
  carries?: { from: string; to: string }[];
}

const apartFrom = <Kept extends { unit: string }>(unit: string, all: Kept[] = []) =>
  all.filter((each) => each.unit !== unit);

function reignIn({ total, otherTotals = [], ...reign }: Reign, from: string, to: string): Reign {
  return {
    ...reign,
    total: otherTotals.find(({ unit }) => unit === to)?.total ?? 0,
    otherTotals: [...apartFrom(to, otherTotals), { unit: from, total }],
  };
}

function turnedTo(book: KeptBook, to: string): KeptBook {
  const { unit: from = to, pots, champion, otherPots = [] } = book;
  if (from === to) return book.unit === to ? book : { ...book, unit: to };
  return {
    unit: to,
    pots: otherPots.find(({ unit }) => unit === to)?.pots ?? {},
    otherPots: [...apartFrom(to, otherPots), { unit: from, pots }],
    champion: champion && reignIn(champion, from, to),
  };
}

/** The same amounts under another unit's name, in place of whatever that unit had. */
export function relabelled({ champion, otherPots, ...book }: KeptBook, unit: string): KeptBook {
  return {
    ...book,
    unit,
    ...(otherPots && { otherPots: apartFrom(unit, otherPots) }),
    champion: champion?.otherTotals
      ? { ...champion, otherTotals: apartFrom(unit, champion.otherTotals) }
      : champion,
  };
}

export const withCarriesMade = ({ carries = [], ...book }: KeptBook): KeptBook =>
  carries.reduce<KeptBook>((so, { from, to }) => relabelled(turnedTo(so, from), to), book);

/** The unit that money won in this one has been carried to, or else the same. */
export const carriedTo = ({ carries = [] }: KeptBook, unit: string): string =>
  carries.reduce((at, { from, to }) => (from === at ? to : at), unit);

/** The book that a game in this unit would start with. */
export const inUnit = (book: KeptBook, unit: string): KeptBook => turnedTo(withCarriesMade(book), unit);

/** The book of a game that has begun in this unit, which no carry reaches until the next. */
export const asPlayedIn = (book: KeptBook, unit: string): KeptBook =>
  book.unit === unit ? book : inUnit(book, unit);
