import type { Call } from '../../engine/presenter.ts';
import { CONTESTANT, partnerOf, teamOf } from '../../wire/seating.ts';
import type { PersonId, Seat } from '../../wire/terms.ts';
import { billingOf, type Evening } from '../plan/evening.ts';
import { gamesOf, nextMatch } from '../plan/matches.ts';
import { messages as m } from '../plan/messages.ts';
import { comingNext } from '../plan/progress.ts';
import { nextSeating } from '../plan/seating.ts';
import { winnerOf } from '../plan/table.ts';
import { titleOf } from '../plan/titles.ts';
import type { Show } from '../show.ts';

/** What the phone of someone in the next game says between games. */
export function seatedCall(show: Show, evening: Evening, seat: Seat): Call | undefined {
  const match = nextMatch(evening);
  if (!match) return undefined;
  const side = teamOf(seat, false);
  const partner =
    show.order.next.players[seat === CONTESTANT[side] ? partnerOf(side, false) : CONTESTANT[side]];
  const headline = comingNext(evening)?.beat === 'start' ? m.takeSeat() : m.youAreNext();
  return [headline, m.seatHint({ title: titleOf(evening, match), side, partner })];
}

/** What the phone of someone who has no seat says, and whether they are about to be needed. */
export function waitingCall(evening: Evening, person: PersonId): [up: boolean, ...Call] {
  const own = Object.keys(evening.teams).find((id) =>
    evening.teams[id]?.members.some((each) => each.person === person),
  );
  const games = gamesOf(evening).filter(({ winner }) => winner === null);
  const next = nextMatch(evening);
  const seated = Object.values(nextSeating(evening)?.people ?? {}).includes(person);
  const match = seated ? next : games.find(({ teams }) => own && teams.includes(own));
  if (!match)
    return own && winnerOf(evening) === own ? [false, m.youWon(), null] : [false, m.thanks(), m.thanksHint()];
  const justWon = gamesOf(evening).some(({ id, through }) => id === evening.latest && through === own);
  if (match !== next)
    return [false, m.inGames({ games: games.indexOf(match) }), justWon ? m.wonThatOne() : m.laterHint()];
  const title = titleOf(evening, match);
  const other = own && match.teams.includes(own) ? match.teams.find((team) => team !== own) : undefined;
  if (other === undefined) return [true, m.youAreNext(), title];
  const others = billingOf(evening, other ?? '').people;
  return [true, m.youAreNext(), other ? m.nextHint({ title, others }) : m.nextUnknownHint({ title })];
}
