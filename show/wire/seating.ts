import type { ByTeam, Seat, Team, Turn } from './terms.ts';

export const CONTESTANT: ByTeam<Seat> = { a: 'p1', b: 'p3' };

export const partnerOf = (team: Team, swapped: boolean): Seat => ((team === 'a') === swapped ? 'p4' : 'p2');

export function teamOf(seat: Seat, swapped: boolean): Team {
  return seat === CONTESTANT.a || seat === partnerOf('a', swapped) ? 'a' : 'b';
}

/** Each team's giver and guesser. */
export function pairs(contestantsGive: boolean, swapped: boolean): ByTeam<Turn> {
  const pair = (team: Team): Turn => {
    const [contestant, partner] = [CONTESTANT[team], partnerOf(team, swapped)];
    return contestantsGive
      ? { giver: contestant, guesser: partner }
      : { giver: partner, guesser: contestant };
  };
  return { a: pair('a'), b: pair('b') };
}
