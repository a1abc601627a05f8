import type { EveningCommand } from '../../wire/evening.ts';
import { sameName } from '../../wire/names.ts';
import { Refusal } from '../../wire/refusal.ts';
import type { People } from '../people.ts';
import { memberNamed, refuseNamesakes, refuseTooMany } from './build.ts';
import {
  type Both,
  type Evening,
  findTeam,
  gameEntry,
  inserted,
  type Member,
  membersOf,
  nextEntryId,
  type Side,
  type TeamId,
  teamInEnglish,
  teamOfPlayer,
  withEntry,
  withTeam,
} from './evening.ts';
import { contestsOf, knockoutPlaces } from './matches.ts';
import { winnerOf } from './table.ts';

export function memberCalled(evening: Evening, player: string): Member {
  const member = membersOf(evening).find(({ name }) => sameName(name, player));
  if (!member) throw new Refusal(409, `${player} is not in this evening.`);
  return member;
}

export function refuseKnown(evening: Evening, names: string[], advice = ''): void {
  const known = names.find((name) => membersOf(evening).some((member) => sameName(member.name, name)));
  if (known)
    throw new Refusal(
      409,
      `${known} is in the evening already. Add an initial if this is someone else. ${advice}`.trim(),
    );
}

/** A game that is left, or a win that leads to one. */
function isStillIn(evening: Evening, team: TeamId): boolean {
  return contestsOf(evening).some(
    ({ state, winner, teams }) => state !== 'skipped' && winner === null && teams.includes(team),
  );
}

const hasPlayed = (evening: Evening, team: TeamId) =>
  contestsOf(evening).some(({ state, teams }) => state === 'played' && teams.includes(team));

export function latecomer(
  evening: Evening,
  { players, name }: EveningCommand<'latecomer'>,
  people: People,
): Evening {
  refuseNamesakes(players);
  const [absent, team] = findTeam(evening, players[0] ?? '') ?? [];
  if (absent && team?.out) return returned(evening, absent);
  if (winnerOf(evening)) throw new Refusal(409, 'The evening has its winner, so it is too late to join.');
  refuseKnown(evening, players);
  const members = players.map((player) => memberNamed(people, player));
  if (evening.plan === 'challengers' && members.length > 1)
    throw new Refusal(400, 'Challengers play with a panelist, so add one name at a time.');
  const alone = Object.entries(evening.teams).find(
    ([id, each]) => each.members.length === 1 && !each.out && isStillIn(evening, id),
  );
  if (alone && members.length === 1 && evening.plan !== 'challengers')
    return withTeam(evening, alone[0], { members: [...alone[1].members, ...members], ...(name && { name }) });
  const count = Object.keys(evening.teams).length + 1;
  refuseTooMany(evening.plan, count);
  return withGamesFor(withTeam(evening, `t${count}`, { name: name ?? '', members }), `t${count}`);
}

/** A team whose place has gone meanwhile is given a new one. */
function returned(evening: Evening, team: TeamId): Evening {
  const back = withTeam(evening, team, { out: false });

  const hasPlace = evening.plan !== 'round-robin' && (isStillIn(back, team) || hasPlayed(back, team));
  return hasPlace || winnerOf(back) ? back : withGamesFor(back, team);
}

function withGamesFor(evening: Evening, team: TeamId): Evening {
  if (evening.plan === 'knockout') return intoBracket(evening, team);
  const contests = contestsOf(evening);
  const ahead = contests.filter(({ done }) => !done);
  const afterAll = evening.order[evening.order.indexOf(contests.at(-1)?.id ?? '') + 1] ?? null;
  if (evening.plan === 'round-robin') {
    const meets = (other: TeamId) =>
      contests.some(
        ({ teams, state }) => state !== 'walkover' && teams.includes(team) && teams.includes(other),
      );
    const others = Object.keys(evening.teams).filter(
      (id) => id !== team && !evening.teams[id]?.out && !meets(id),
    );
    return others.reduce((so, other, index) => {
      const before =
        ahead[Math.min(Math.ceil(((index + 1) * ahead.length) / (others.length + 1)), ahead.length - 1)];
      return inserted(so, gameEntry([{ team: other }, { team }], evening.terms), before?.id ?? afterAll);
    }, evening);
  }
  // They join the back of the queue, and so theirs is now the last game.
  const last = ahead.at(-1);
  const queued = inserted(
    evening,
    gameEntry([{ holder: true }, { team }], last?.terms ?? evening.terms),
    afterAll,
  );
  return last ? withEntry(queued, last.id, { terms: evening.terms }) : queued;
}

/** They play for a place: one that a no-show has left, or else that of a team with a bye, or of one yet to play. */
function intoBracket(evening: Evening, team: TeamId): Evening {
  const places = knockoutPlaces(evening)
    .filter(({ match }) => !match.done && !match.result)
    .flatMap(({ match, depth }) =>
      match.sides.map((side, index) => {
        const vacant = 'team' in side && evening.teams[side.team]?.out;
        const holder = match.teams[index];
        const earned = holder === null || (holder !== undefined && hasPlayed(evening, holder));
        return { match, side, index, cost: vacant ? -1 : earned ? 100 - depth : depth };
      }),
    );
  const [place] = places.reverse().sort((a, b) => a.cost - b.cost);
  if (!place) throw new Refusal(409, 'The final has begun, so it is too late to join.');
  const { match, side, index, cost } = place;
  const takenBy = (taker: Side) =>
    withEntry(evening, match.id, { sides: match.sides.with(index, taker) as Both<Side> });
  if (cost < 0) return takenBy({ team });
  return inserted(
    takenBy({ winnerOf: nextEntryId(evening) }),
    gameEntry([side, { team }], evening.terms),
    match.id,
  );
}

/** If one of a pair is missing, the other plays on with a borrowed partner. */
export function noShow(evening: Evening, { players }: EveningCommand<'no-show'>): Evening {
  if (evening.panelists.some(({ name }) => players.some((player) => sameName(name, player))))
    throw new Refusal(409, 'Every game needs both panelists. Substitute someone instead.');
  return players.reduce((so, player) => {
    const [id, { members, out }] = teamOfPlayer(evening, player);
    if (out) throw new Refusal(409, `${teamInEnglish(evening, id)} cannot be a no-show twice.`);
    const staying = members.filter(({ name }) => !players.some((each) => sameName(each, name)));
    return withTeam(so, id, staying.length ? { members: staying } : { out: true });
  }, evening);
}
