import type { Billing, BoardScene, BracketMatch, TableRow } from '../../wire/boards.ts';
import type { Message, Say } from '../../wire/catalogue.ts';
import type { Board, SeasonTable } from '../../wire/evening.ts';
import { sameName } from '../../wire/names.ts';
import { type Both, billingOf, type Evening, type TeamId } from '../plan/evening.ts';
import { contestsOf, gamesOf, knockoutPlaces, type Match, matchesOf, nextMatch } from '../plan/matches.ts';
import { messages as m } from '../plan/messages.ts';
import { seasonTable, withEvening } from '../plan/season.ts';
import { billedIn, nextSeating } from '../plan/seating.ts';
import { standingsOf, tieBreakUsed, winnerOf } from '../plan/table.ts';
import { roundTitle, ruleOf, titleOf } from '../plan/titles.ts';
import type { Ledger } from '../state.ts';
import { sentences, teamInWords } from './sentences.ts';

/** A scene, and what the host says over it. */
export type Shown = [scene: BoardScene, script: Message | string];

/** With the evening that is open. */
export const seasonTables = ({ seasons = [], evening, people }: Ledger): SeasonTable[] =>
  withEvening(seasons, evening, people).map((season) => seasonTable(season, people));

export const sidesOf = (evening: Evening, { teams: [left, right] }: Match): Both<Billing> | null =>
  left && right ? [billingOf(evening, left), billingOf(evening, right)] : null;

/** A no-show changes the bracket with nothing played, so the room has to be told. */
function walkoversBefore(evening: Evening, match: Match): Message[] {
  const matches = evening.plan === 'knockout' ? matchesOf(evening) : [];
  return matches
    .slice(0, Math.max(0, matches.indexOf(match)))
    .flatMap(({ state, done, through }) =>
      state === 'walkover' && !done && through
        ? m.sayWalkover({ team: teamInWords(billingOf(evening, through)) })
        : [],
    );
}

export function upNext(evening: Evening, match: Match, say: Say): Shown | null {
  const [own, seats] = [sidesOf(evening, match), nextSeating(evening)?.players];
  if (!own) return null;
  // A borrowed partner has to be called up too.
  const sides: Both<Billing> =
    seats && !evening.panelists.length
      ? [
          { ...own[0], people: [seats.p1, seats.p2] },
          { ...own[1], people: [seats.p3, seats.p4] },
        ]
      : own;
  const lent = sides.flatMap(({ people }, side) =>
    people.filter((name) => !own[side]?.people.includes(name)),
  );
  const following = gamesOf(evening).filter(({ state }) => state === 'due')[1];
  const title = titleOf(evening, match);
  return [
    { kind: 'up-next', title: say(title), sides, after: following ? sidesOf(evening, following) : null },
    sentences(
      ...walkoversBefore(evening, match),
      m.callUp({ title, left: teamInWords(sides[0]), right: teamInWords(sides[1]) }),
      ...lent.map((name) => m.sayLent({ name })),
    ),
  ];
}

function bracket(evening: Evening, say: Say): Shown {
  const places = knockoutPlaces(evening);
  const count = Math.max(...places.map(({ depth }) => depth)) + 1;
  const billed = (team: TeamId | null | undefined) => (team ? billingOf(evening, team) : null);
  const next = nextMatch(evening)?.id;

  /** The team that enters at this place without a game, if there is one. */
  function entrant(depth: number, place: number): TeamId | undefined {
    const parent = places.find((each) => each.depth === depth - 1 && each.place === place >> 1);
    if (!parent) return depth > 0 && place % 2 === 0 ? entrant(depth - 1, place >> 1) : undefined;
    const side = parent.match.sides[place % 2];
    return side && 'team' in side ? side.team : undefined;
  }

  function matchAt(depth: number, place: number): BracketMatch {
    const match = places.find((each) => each.depth === depth && each.place === place)?.match;
    if (!match) {
      const team = billed(entrant(depth, place));
      return { sides: [team, null], winner: team && 0, bye: true, mark: null };
    }
    const { id, teams, winner, state } = match;
    const mark = id === next ? 'next' : id === evening.latest && winner !== null ? 'latest' : null;
    const bye = state === 'walkover' && !teams.every(Boolean);
    return { sides: [billed(teams[0]), billed(teams[1])], winner, bye, mark };
  }

  const rounds = Array.from({ length: count }, (_, round) => {
    const depth = count - 1 - round;
    const matches = Array.from({ length: 2 ** depth }, (_, place) => matchAt(depth, place));
    return { name: say(roundTitle(depth, count)), matches };
  });
  const latest = places.find(({ match, depth }) => depth && match.id === evening.latest)?.match;
  const through = billed(latest?.through);
  return [
    { kind: 'bracket', rounds },
    through ? m.sayThrough({ team: teamInWords(through) }) : m.sayBracket(),
  ];
}

const leaderOf = ([first, second]: TableRow[]) =>
  first && first.place !== second?.place && m.sayLeader({ team: teamInWords(first.team) });

/** In a queue, whoever holds the seat. Nobody does once a champion has retired. */
function stayingOn(evening: Evening): TeamId | undefined {
  const through = contestsOf(evening).findLast(({ state }) => state === 'played')?.through;
  const next = contestsOf(evening).find(({ state }) => state === 'due');
  return evening.plan !== 'round-robin' && through && next?.teams.includes(through) ? through : undefined;
}

function standings(evening: Evening, say: Say): Shown {
  const [staying, rule] = [stayingOn(evening), tieBreakUsed(evening)];
  const all = standingsOf(evening).filter(({ team, played }) => played || !evening.teams[team]?.out);
  const others = all.filter(({ team }) => team !== staying);
  // As things stand they would win the evening, so they head the table.
  const ranked = staying
    ? [
        ...all.filter(({ team }) => team === staying).map((row) => ({ ...row, place: 1 })),
        ...others.map((row) => ({ ...row, place: others.findIndex(({ won }) => won === row.won) + 2 })),
      ]
    : all;
  const rows = ranked.map((row) => ({ ...row, team: billingOf(evening, row.team) }));
  const leader = evening.plan === 'round-robin' && !winnerOf(evening) && leaderOf(rows);
  return [
    { kind: 'standings', rows, note: say(rule ? m.sayTieBreak({ rule }) : ruleOf(evening)) },
    sentences(
      m.sayStandings(),
      staying ? m.sayStaying({ team: teamInWords(billingOf(evening, staying)) }) : leader,
    ),
  ];
}

/** Null for one that has nothing to show. */
export function boardOf(ledger: Ledger, evening: Evening, board: Board, say: Say): Shown | null {
  if (board === 'table') return (evening.plan === 'knockout' ? bracket : standings)(evening, say);
  if (board === 'season') {
    const table = seasonTables(ledger).find(({ name }) => sameName(name, evening.season));
    return table
      ? [{ kind: 'season', ...table }, sentences(m.saySeason({ season: table.name }), leaderOf(table.rows))]
      : null;
  }
  const [first, second, third] = standingsOf(evening);
  if (board === 'closing' || !first) return null;
  const rule = tieBreakUsed(evening);
  const lastWin = contestsOf(evening).findLast(
    ({ state, through }) => state === 'played' && through === first.team,
  );
  const own = billingOf(evening, first.team);
  // Someone who is alone shares the crown with the partner that they borrowed.
  const winners =
    (own.people.length < 2 && lastWin && billedIn(evening, lastWin, lastWin.winner ?? 0)) || own;
  const runnersUp = second?.played && second.place !== third?.place ? billingOf(evening, second.team) : null;
  return [
    { kind: 'finale', winners, runnersUp },
    sentences(
      rule && m.sayTieBreak({ rule }),
      runnersUp && m.sayRunnersUp({ team: teamInWords(runnersUp) }),
      m.sayFinale({ team: teamInWords(winners) }),
    ),
  ];
}
