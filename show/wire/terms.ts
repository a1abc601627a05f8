export const SEATS = ['p1', 'p2', 'p3', 'p4'] as const;
export type Seat = (typeof SEATS)[number];

export const TEAMS = ['a', 'b'] as const;
export type Team = (typeof TEAMS)[number];
export type ByTeam<T> = Record<Team, T>;

export const SCREENS = [
  'host',
  'stage',
  'stream',
  'givers',
  ...SEATS,
  'presenter',
  'waiting',
  'house',
  'crowd',
] as const;
export type Screen = (typeof SCREENS)[number];

/** One of a game's rule sets, by the name that commands use. */
export type Format = string;

export const ILLEGAL_KINDS = [
  'multiword',
  'hyphenated',
  'made-up',
  'form',
  'gesture',
  'opposite',
  'other',
  'giveaway',
] as const;
export type IllegalKind = (typeof ILLEGAL_KINDS)[number];

export type Players = Record<Seat, string>;
/** Stays the same when a person's name is corrected, and whichever seat they take. */
export type PersonId = string;
export type Seated = Record<Seat, PersonId>;
export interface Turn {
  giver: Seat;
  guesser: Seat;
}

export const bySeat = <T>(make: (seat: Seat) => T) =>
  Object.fromEntries(SEATS.map((seat) => [seat, make(seat)])) as Record<Seat, T>;
export const otherTeam = (team: Team): Team => (team === 'a' ? 'b' : 'a');
export const isSeat = (name: string): name is Seat => (SEATS as readonly string[]).includes(name);

export const ILLEGAL_NAMES: Record<IllegalKind, string> = {
  multiword: 'Two words',
  hyphenated: 'Hyphenated',
  'made-up': 'Made up',
  form: 'Form of it',
  gesture: 'Gesture',
  opposite: 'Opposite',
  other: 'Other',
  giveaway: 'Gave it away',
};

/** For the desk. A clue of no named kind has the Illegal button itself. */
export const ILLEGAL_BUTTONS = ILLEGAL_KINDS.flatMap((kind) =>
  kind === 'other' ? [] : [{ action: kind, label: ILLEGAL_NAMES[kind] }],
);

/** What a game's score counts. A game for `points` pays its winner money; one for `cards` pays nothing. */
export type Scoring = 'money' | 'points' | 'cards';
