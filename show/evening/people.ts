import { fingerprint } from '../wire/fingerprint.ts';
import { nameKey, sameName } from '../wire/names.ts';
import { type PersonId, type Players, SEATS, type Seated } from '../wire/terms.ts';

export interface Person {
  name: string;
  /** The host has corrected the name, so it stands in every game that they played. */
  corrected?: true;
  /** A correction showed them to be someone who was already known. */
  sameAs?: PersonId;
}

/** Everyone who has played. */
export type People = Record<PersonId, Person>;

/** Who a step seats, and what it teaches about them. */
export interface Seating {
  seats?: { players: Players; people: Seated };
  known: People;
  /** Only in version 1 steps, where a run belonged to whichever name was in the champion's seat. */
  reigning?: PersonId;
}

const indexes = new WeakMap<People, Map<string, PersonId[]>>();

function idsByName(people: People): Map<string, PersonId[]> {
  let index = indexes.get(people);
  if (index) return index;
  index = new Map();
  for (const [id, { name, sameAs }] of Object.entries(people))
    if (!sameAs) index.set(nameKey(name), [...(index.get(nameKey(name)) ?? []), id]);
  indexes.set(people, index);
  return index;
}

export function resolve(people: People, id: PersonId): PersonId {
  const other = people[id]?.sameAs;
  return other ? resolve(people, other) : id;
}

/** What to call someone whose name was once typed like this. */
export function nameOf(people: People, id: PersonId, typed: string): string {
  const person = people[resolve(people, id)];
  return person?.corrected ? person.name : typed;
}

/**
 * The person of this name who is not `taken`, or else a new id. That is made from the name, so that someone
 * has the same one in the line-up, at a buzzer and in their first game.
 */
export function personFor(people: People, name: string, taken: (PersonId | undefined)[] = []): PersonId {
  const known = idsByName(people)
    .get(nameKey(name))
    ?.find((id) => !taken.includes(id));
  if (known) return known;
  for (let count = 1; ; count++) {
    const id = fingerprint(`${nameKey(name)}\n${count}`);
    if (!people[id] && !taken.includes(id)) return id;
  }
}

/** Fills the seats that are not `settled` by name. Nobody has two seats, so namesakes are two people. */
export function seatByName(people: People, players: Players, settled: Partial<Seated>): Seated {
  const seated = { ...settled };
  for (const seat of SEATS) seated[seat] ??= personFor(people, players[seat], Object.values(seated));
  return seated as Seated;
}

export const newcomers = (people: People, players: Players, seated: Seated): People =>
  Object.fromEntries(
    SEATS.flatMap((seat) => (people[seated[seat]] ? [] : [[seated[seat], { name: players[seat] }]])),
  );

/** Everyone who has sat in one of these games with this person, and so is someone else. */
export const playedWith = (people: People, games: { people: Seated }[], id: PersonId): PersonId[] =>
  games
    .map((game) => SEATS.map((seat) => resolve(people, game.people[seat])))
    .flatMap((seated) => (seated.includes(id) ? seated.filter((other) => other !== id) : []));

/** Corrects someone's name. If it is that of someone known who is not among the `others`, the two are one. */
export function renamed(people: People, id: PersonId, name: string, others: PersonId[]): People {
  const other = sameName(people[id]?.name ?? '', name) ? id : personFor(people, name, others);
  if (other === id || !people[other]) return { [id]: { name, corrected: true } };
  return { [id]: { name, sameAs: other }, [other]: { name, corrected: true } };
}

/**
 * Corrects names in a game. Names that change places move their people. With `replace` others take the seats,
 * as does anyone named who has played with the seat's holder in one of the `games`, if this one is `inPlay`.
 */
export function correctedSeating(
  people: People,
  before: { players: Players; people: Seated },
  names: Partial<Players>,
  { replace, inPlay, games }: { replace: boolean; inPlay: boolean; games: { people: Seated }[] },
): Seating {
  const players = { ...before.players, ...names };
  const changed = SEATS.filter((seat) => !sameName(players[seat], before.players[seat]));
  const settled: Partial<Seated> = {};
  const free = (id: PersonId) => !Object.values(settled).includes(id);
  for (const seat of SEATS) {
    const from = changed.includes(seat)
      ? changed.find((other) => sameName(players[seat], before.players[other]) && free(before.people[other]))
      : seat;
    if (from) settled[seat] = before.people[from];
  }

  let known: People = {};
  for (const seat of SEATS.filter((each) => players[each] !== before.players[each])) {
    const holder = before.people[seat];
    const present = [...Object.values(before.people), ...Object.values(settled)];
    const met = playedWith(people, games, settled[seat] ?? holder);
    const leaves = replace || (inPlay && met.includes(personFor(people, players[seat], present)));
    const id = settled[seat] ?? (!leaves && free(holder) ? holder : null);
    if (!id || players[seat] === people[id]?.name) {
      if (id) settled[seat] = id;
      continue;
    }
    known = { ...known, ...renamed(people, id, players[seat], [...present, ...met]) };
    settled[seat] = known[id]?.sameAs ?? id;
  }
  const seated = seatByName(people, players, settled);
  return { seats: { players, people: seated }, known: { ...newcomers(people, players, seated), ...known } };
}

/**
 * Where each place's device goes, so that it stays with whoever `holds` it now that they are at `places`.
 * A newcomer takes a device that has been left behind.
 */
export function devicesFollow(
  all: readonly string[],
  holds: Record<string, PersonId>,
  places: Record<string, PersonId>,
): { moves: Record<string, string>; holds: Record<string, PersonId> } {
  const moves: Record<string, string> = {};
  for (const [place, person] of Object.entries(places)) {
    const from = [place, ...all].find((each) => holds[each] === person && !moves[each]);
    if (from) moves[from] = place;
  }
  const vacant = (place: string) => !Object.values(moves).includes(place);
  for (const place of all) if (!moves[place] && vacant(place)) moves[place] = place;
  for (const place of all) moves[place] ??= all.find(vacant) ?? place;
  const held = Object.entries(holds).map(([from, person]) => [
    moves[from],
    places[moves[from] ?? ''] ?? person,
  ]);
  return { moves, holds: Object.fromEntries(held) };
}
