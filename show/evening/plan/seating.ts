import type { Billing } from '../../wire/boards.ts';
import { CONTESTANT, partnerOf } from '../../wire/seating.ts';
import { bySeat, type Players, type Seat, type Seated, TEAMS } from '../../wire/terms.ts';
import {
  type Both,
  billingOf,
  type Evening,
  type Member,
  membersOf,
  oncePerEvening,
  withEntry,
} from './evening.ts';
import { gamesOf, type Match, nextMatch } from './matches.ts';

/** Who can partner someone who is alone. Those with no game left come first, then a partner from before, and then those who have played least. */
function sparePartners(evening: Evening, match: Match): Member[] {
  const games = gamesOf(evening);
  const sat = games.flatMap(({ result }) => result?.played?.pairs.flat() ?? []);
  const ours = match.teams.flatMap(
    (team) => evening.teams[team ?? '']?.members.map(({ person }) => person) ?? [],
  );
  const lentBefore = ({ person }: Member) =>
    games.some(({ result }) =>
      result?.played?.pairs.some(
        ([first, partner]) => partner?.person === person && ours.includes(first?.person ?? ''),
      ),
    );
  const others = Object.entries(evening.teams).filter(([id, { out }]) => !out && !match.teams.includes(id));
  return others
    .flatMap(([id, { members }]) => {
      const stillIn = games.some(({ state, teams }) => state === 'due' && teams.includes(id));
      const played = ({ person }: Member) => sat.filter((each) => each.person === person).length;
      return members.map((member) => ({
        member,
        cost: Number(stillIn) * 1000 + played(member) - 100 * Number(lentBefore(member)),
      }));
    })
    .sort((a, b) => a.cost - b.cost)
    .map(({ member }) => member);
}

/** Null until both teams are known, or if there is nobody to partner someone. */
function seatingFor(evening: Evening, match: Match): { players: Players; people: Seated } | null {
  const spare = sparePartners(evening, match);
  const seats: Partial<Record<Seat, Member>> = {};
  for (const [side, team] of TEAMS.entries()) {
    const [contestant, own] = evening.teams[match.teams[side] ?? '']?.members ?? [];
    const partner = own ?? evening.panelists[side] ?? spare.shift();
    if (!contestant || !partner) return null;
    Object.assign(seats, { [CONTESTANT[team]]: contestant, [partnerOf(team, false)]: partner });
  }
  const all = seats as Record<Seat, Member>;
  return { players: bySeat((seat) => all[seat].name), people: bySeat((seat) => all[seat].person) };
}

export const nextSeating = oncePerEvening((evening) => {
  const match = nextMatch(evening);
  return match ? seatingFor(evening, match) : null;
});

/** Who is or was on one side of a game, whatever has become of their team since. */
export function billedIn(evening: Evening, { teams, result }: Match, side: 0 | 1): Billing | null {
  const team = teams[side];
  const sat = result?.played?.pairs[side].slice(0, evening.panelists.length ? 1 : 2);
  return team
    ? { ...billingOf(evening, team), ...(sat?.length && { people: sat.map(({ name }) => name) }) }
    : null;
}

/** Corrects names in the results too. */
export function withEveryName(evening: Evening, change: (member: Member) => Member): Evening {
  return gamesOf(evening).reduce(
    (so, { id, result }) => {
      if (!result?.played) return so;
      const pairs = result.played.pairs.map((pair) => pair.map(change)) as Both<Member[]>;
      return withEntry(so, id, { result: { ...result, played: { ...result.played, pairs } } });
    },
    withMembers(evening, change),
  );
}

/** Changes everyone on the evening's list, but not in its results. */
export function withMembers(evening: Evening, change: (member: Member) => Member): Evening {
  const teams = Object.entries(evening.teams).map(([id, team]) => [
    id,
    { ...team, members: team.members.map(change) },
  ]);
  return { ...evening, teams: Object.fromEntries(teams), panelists: evening.panelists.map(change) };
}

/** Whoever has taken a seat takes its place in the team, unless they are only lent by another. */
export function withSeatsChanged(
  evening: Evening,
  before: Seated,
  after: { players: Players; people: Seated },
): Evening {
  const elsewhere = membersOf(evening)
    .map(({ person }) => person)
    .filter((person) => !Object.values(before).includes(person));
  return withMembers(evening, (member) => {
    const seat = (Object.keys(before) as Seat[]).find((each) => before[each] === member.person);
    return seat && !elsewhere.includes(after.people[seat])
      ? { person: after.people[seat], name: after.players[seat] }
      : member;
  });
}
