import type { Plan } from '../../wire/evening.ts';
import type { Both, Side, TeamId } from './evening.ts';

/** The sides of each game, in order. The game at index `n` will be the entry `e{n+1}`. */
export function drawGames(plan: Plan, teams: TeamId[]): Both<Side>[] {
  if (plan === 'knockout') return knockout(teams);
  if (plan === 'round-robin') return roundRobin(teams).map(([a, b]) => [{ team: a }, { team: b }]);
  return teams.slice(1).map((team) => [{ holder: true }, { team }]);
}

/** All byes are in the first round, spread over the bracket. */
function knockout(teams: TeamId[]): Both<Side>[] {
  const games: Both<Side>[] = [];
  const play = (sides: Side[]): Side => ({ winnerOf: `e${games.push(sides as Both<Side>)}` });
  const places = 2 ** (Math.ceil(Math.log2(teams.length)) - 1);
  const byes = 2 * places - teams.length;
  const waiting: Side[] = teams.map((team) => ({ team }));
  let round = Array.from({ length: places }, (_, place) => {
    const bye = Math.floor(((place + 1) * byes) / places) > Math.floor((place * byes) / places);
    return bye ? (waiting.shift() as Side) : play(waiting.splice(0, 2));
  });
  while (round.length > 1) {
    const before = round;
    round = Array.from({ length: before.length / 2 }, (_, place) =>
      play(before.slice(2 * place, 2 * place + 2)),
    );
  }
  return games;
}

/** Of the games that are left, it takes one whose teams have played least, and then have rested longest. */
function roundRobin(teams: TeamId[]): Both<TeamId>[] {
  const all = teams.map((team) => ({ team, played: 0, latest: -2 }));
  const left = all.flatMap((a, index) => all.slice(index + 1).map((b) => [a, b] as const));
  const games: Both<TeamId>[] = [];
  while (left.length) {
    const costs = left.map(([a, b]) => {
      const latest = Math.max(a.latest, b.latest);
      return Number(latest === games.length - 1) * 1e6 + (a.played + b.played) * 1e3 + latest;
    });
    for (const [a, b] of left.splice(costs.indexOf(Math.min(...costs)), 1)) {
      for (const each of [a, b]) Object.assign(each, { played: each.played + 1, latest: games.length });
      games.push([a.team, b.team]);
    }
  }
  return games;
}
