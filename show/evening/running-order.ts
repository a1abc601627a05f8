import { sameName } from '../wire/names.ts';
import { bySeat, type Format, type Players, SEATS, type Seat, type Seated } from '../wire/terms.ts';
import { nameOf, resolve, seatByName } from './people.ts';
import { nextMatch } from './plan/matches.ts';
import { nextSeating } from './plan/seating.ts';
import { bookOf, championOf, inPlay, type Recorded, type ShowState } from './state.ts';

/** Who plays what. */
export interface Pairing {
  format: Format;
  players: Players;
  people: Seated;
}

/** What the host has set up for the next game. */
export interface Lineup {
  format: Format;
  players: Players;
  /** The seats that have not been typed in since the game that began at `startedAt`, and who had them. */
  kept: { startedAt: number; people: Partial<Seated> } | null;
  /** The host has typed these seats, so the champion plays only if they are named. */
  asTyped?: boolean;
}

/** The one place that says which game is on and which is next. A single game is an evening of one. */
export interface RunningOrder {
  on: Pairing | null;
  next: Pairing;
  /** The game that is on, or else the next: whose seats, buzzers and phones they are just now. */
  seated: Pairing;
  /** What the line-up would play. It is `next` unless an evening has a game ready. */
  single: Pairing;
  inEvening: boolean;
}

export function runningOrder(state: ShowState, lineup: Lineup): RunningOrder {
  const [on, single] = [inPlay(state) ? state.record : null, nextGame(state, lineup)];
  const next = eveningGame(state) ?? single;
  return { on, next, seated: on ?? next, single, inEvening: Boolean(state.ledger.evening) };
}

export function eveningGame({ ledger: { evening } }: Recorded): Pairing | null {
  const match = evening && nextMatch(evening);
  const seating = evening && nextSeating(evening);
  return match && seating ? { format: match.terms.format, ...seating } : null;
}

interface Sitter {
  name: string;
  person?: string;
}

/** A kept seat shows its person as they are now, so it follows a correction and the undoing of one. */
function sitterOf({ ledger, record }: Recorded, { players, kept }: Lineup, seat: Seat): Sitter {
  const id = kept?.people[seat];
  if (id && record?.startedAt === kept.startedAt)
    return { name: record.players[seat], person: record.people[seat] };
  if (!id || !ledger.people[id]) return { name: players[seat] };
  const person = resolve(ledger.people, id);
  const name = ledger.people[person]?.name ?? players[seat];
  return { name: sameName(name, players[seat]) ? nameOf(ledger.people, id, players[seat]) : name, person };
}

/** The line-up, with the champion back in their seat, and then whatever a `start` has `asked` for. */
export function nextGame(
  state: Recorded,
  lineup: Lineup,
  { format = lineup.format, players: asked = {} }: { format?: Format; players?: Partial<Players> } = {},
): Pairing {
  const sitters = bySeat((seat) => sitterOf(state, lineup, seat));
  const placed: Seat[] = [];
  /** Someone who is in another seat already changes places, and does not sit twice. */
  function place(seat: Seat, sitter: Sitter): void {
    const isThem = ({ name, person }: Sitter) =>
      person && sitter.person ? person === sitter.person : sameName(name, sitter.name);
    const from = [seat, ...SEATS].find((each) => !placed.includes(each) && isThem(sitters[each]));
    const person = sitter.person ?? (from && sitters[from].person);
    if (from) sitters[from] = sitters[seat];
    sitters[seat] = { name: sitter.name, person };
  }

  const book = bookOf(state.ledger, format);
  const champion = championOf(state.ledger, book);
  if (champion && !lineup.asTyped)
    place(champion.seat, { name: champion.name, person: book.champion?.person });
  for (const seat of SEATS) {
    const name = asked[seat];
    if (name === undefined) continue;
    place(seat, { name });
    placed.push(seat);
  }

  const players = bySeat((seat) => sitters[seat].name);
  const settled: Partial<Seated> = {};
  for (const seat of SEATS) {
    const { person } = sitters[seat];
    if (person && !Object.values(settled).includes(person)) settled[seat] = person;
  }
  return { format, players, people: seatByName(state.ledger.people, players, settled) };
}
