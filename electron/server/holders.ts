import * as z from 'zod';
import { devicesFollow } from '../../show/evening/people.ts';
import type { RunningOrder } from '../../show/evening/running-order.ts';
import { bySeat, SEATS, type Seat, type Seated } from '../../show/wire/terms.ts';

/** Whose device each seat has. */
export type Holders = Partial<Seated>;
export const holdersSchema = z.partialRecord(z.enum(SEATS), z.string()).catch({});

/**
 * Where each seat's device goes so as to stay with its holder. It passes to someone new only when their game
 * begins, since a line-up that is half typed leaves people out for a moment.
 */
export function followPeople(
  before: Holders,
  { on, seated: { people } }: RunningOrder,
  following: boolean,
): { moves: Record<Seat, Seat>; holders: Holders; moved: Seat[] } {
  const found = following ? devicesFollow(SEATS, before, people).moves : {};
  const moves = bySeat((seat) => (found[seat] ?? seat) as Seat);
  const carried = Object.fromEntries(Object.entries(before).map(([seat, id]) => [moves[seat as Seat], id]));
  return {
    moves,
    holders: on || !following ? people : carried,
    moved: SEATS.filter((seat) => moves[seat] !== seat),
  };
}
