import { type Evening, oncePerEvening, type TeamId } from './evening.ts';
import { contestsOf, type Match } from './matches.ts';
import { sum } from './sum.ts';

export interface Standing {
  team: TeamId;
  place: number;
  played: number;
  won: number;
}

const winsOf = (team: TeamId, games: Match[]) => games.filter(({ through }) => through === team);

/** Each gives a team a figure, of which more is better, among those that are `level` so far. */
type Criterion = (team: TeamId, games: Match[], level: TeamId[]) => number;

const WINS: Criterion = (team, games) => winsOf(team, games).length;
const TIE_BREAKS: Criterion[] = [
  (team, games, level) =>
    winsOf(team, games).filter(({ teams }) => teams.every((each) => each && level.includes(each))).length,
  (team, games) => {
    const sign = ({ teams }: Match) => Number(teams[0] === team) - Number(teams[1] === team);
    return Math.round(1e6 * sum(games.map((game) => sign(game) * (game.result?.played?.lead ?? 0))));
  },
  (team, games) => -sum(winsOf(team, games).map(({ result }) => result?.played?.ms ?? 0)),
];

/** Groups of teams that are level, best first. A group that has been split starts the criteria again. */
function ranked(teams: TeamId[], games: Match[], criteria: Criterion[]): TeamId[][] {
  for (const criterion of teams.length > 1 ? criteria : []) {
    const figures = teams.map((team) => criterion(team, games, teams));
    const distinct = [...new Set(figures)].sort((a, b) => b - a);
    if (distinct.length > 1)
      return distinct.flatMap((figure) =>
        ranked(
          teams.filter((_, index) => figures[index] === figure),
          games,
          criteria,
        ),
      );
  }
  return [teams];
}

const decidedGames = (evening: Evening) =>
  contestsOf(evening).filter(({ state, winner }) => state === 'played' && winner !== null);

const isDecided = (evening: Evening) =>
  contestsOf(evening).every(({ state, winner }) => state === 'skipped' || winner !== null);

export const standingsOf = oncePerEvening(rank);

function rank(evening: Evening): Standing[] {
  const contests = contestsOf(evening);
  const games = decidedGames(evening);
  const decided = isDecided(evening);
  const last = decided ? contests.findLast(({ state }) => state !== 'skipped') : undefined;
  const criteria: Criterion[] =
    evening.plan === 'round-robin'
      ? [(team) => -Number(evening.teams[team]?.out), WINS, ...TIE_BREAKS]
      : [
          (team) => Number(last?.through === team),
          (team) => Number(evening.plan === 'knockout' && Boolean(last?.teams.includes(team))),
          WINS,
        ];
  const groups = ranked(Object.keys(evening.teams), games, criteria);
  return groups.flatMap((group, index) =>
    group.map((team, at) => ({
      team,
      // An evening has one winner, so the last tie-break is the order of entry.
      place: sum(groups.slice(0, index).map(({ length }) => length)) + (decided && !index && at ? 2 : 1),
      played: games.filter(({ teams }) => teams.includes(team)).length,
      won: winsOf(team, games).length,
    })),
  );
}

const TIE_BREAK_NAMES = ['meeting', 'margin', 'time', 'entry'] as const;

/** What put the winners of a round robin ahead of the second, if their wins did not. */
export function tieBreakUsed(evening: Evening): (typeof TIE_BREAK_NAMES)[number] | null {
  const standings = standingsOf(evening).filter(({ team }) => !evening.teams[team]?.out);
  let level = standings.filter(({ won }) => won === standings[0]?.won).map(({ team }) => team);
  if (evening.plan !== 'round-robin' || level.length < 2 || !isDecided(evening)) return null;
  const games = decidedGames(evening);
  for (let index = 0; index < TIE_BREAKS.length; index++) {
    const figures = level.map((team) => TIE_BREAKS[index]?.(team, games, level) ?? 0);
    const best = level.filter((_, at) => figures[at] === Math.max(...figures));
    if (best.length === 1) return TIE_BREAK_NAMES[index] ?? null;
    if (best.length < level.length) [level, index] = [best, -1];
  }
  return 'entry';
}

export const winnerOf = (evening: Evening): TeamId | null =>
  isDecided(evening) ? (standingsOf(evening)[0]?.team ?? null) : null;
