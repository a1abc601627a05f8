import type { Billing, BoardScene, BracketMatch, TableRow } from '../../wire/boards.ts';
import { NO_PRODUCTION } from '../../wire/production.ts';
import { type Sample, type SampleMaker, type SampleText, viewOf } from '../samples/sample.ts';
import type { Rounds } from './bracket-tree.ts';

const ROUND_NAMES = ['Final', 'Semi-finals', 'Quarter-finals'];

const teamName = (answer: string) => answer.split(' ').slice(-6).join(' ');

/** Every third team has a name of its own. */
function teamsOf({ guests, passwords, answer }: SampleText, count: number): Billing[] {
  const guest = (at: number) => guests[at % guests.length] ?? '';
  const names = [teamName(answer), ...passwords];
  return Array.from({ length: count }, (_, i) => ({
    name: i % 3 ? '' : (names[(i / 3) % names.length] ?? ''),
    people: [guest(2 * i), guest(2 * i + 1 + 2 * Math.floor(i / 8))],
  }));
}

/** A knockout of these teams, after `played` of its games. */
export function knockout(teams: Billing[], played: number): Rounds {
  const depth = Math.ceil(Math.log2(teams.length));
  let seeds = [0];
  while (seeds.length < 2 ** depth)
    seeds = seeds.flatMap((seed, _, all) => [seed, 2 * all.length - 1 - seed]);
  let through = seeds.map((seed) => teams[seed] ?? null);
  let game = 0;
  return Array.from({ length: depth }, (_, round) => {
    const matches = Array.from({ length: through.length / 2 }, (_, i): BracketMatch => {
      const sides: BracketMatch['sides'] = [through[2 * i] ?? null, through[2 * i + 1] ?? null];
      if (!round && !sides[1]) return { sides, winner: 0, bye: true, mark: null };
      game++;
      const mark = game === played ? 'latest' : game === played + 1 ? 'next' : null;
      return { sides, winner: game > played ? null : game % 3 ? 0 : 1, bye: false, mark };
    });
    through = matches.map(({ sides, winner }) => (winner === null ? null : sides[winner]));
    return { name: ROUND_NAMES[depth - 1 - round] ?? (round ? 'Second round' : 'First round'), matches };
  });
}

/** Best first, with `level` rows on each number of wins after the leader. */
function ranked(teams: Billing[], played: number, level: number): TableRow[] {
  return teams.map((team, i) => {
    const behind = Math.min(played, Math.ceil(i / level));
    return { place: behind ? (behind - 1) * level + 2 : 1, team, played, won: played - behind };
  });
}

export const boardSamples: SampleMaker = (text) => {
  const { players, guests, answer } = text;
  const sample = (scene: BoardScene): Sample => ({ view: viewOf(text, scene, { podiums: null }) });
  const named = { name: teamName(answer), people: [players.p1, players.p2] };
  const pair = { name: '', people: [players.p3, players.p4] };
  const [, second = pair, , fourth = named] = teamsOf(text, 9).slice(3);
  const people = Array.from({ length: 120 }, (_, i) => ({
    name: '',
    people: [guests[i % guests.length] ?? ''],
  }));
  const note = 'Teams that are level on wins are split by the game between them.';
  return {
    'up-next': sample({
      kind: 'up-next',
      title: 'First semi-final',
      sides: [named, pair],
      after: [second, fourth],
    }),
    bracket: sample({ kind: 'bracket', rounds: knockout(teamsOf(text, 8), 5) }),
    'bracket-byes': sample({ kind: 'bracket', rounds: knockout(teamsOf(text, 12), 4) }),
    'bracket-large': sample({ kind: 'bracket', rounds: knockout(teamsOf(text, 32), 11) }),
    standings: sample({ kind: 'standings', rows: ranked(teamsOf(text, 8), 4, 2), note }),
    'standings-large': sample({ kind: 'standings', rows: ranked(teamsOf(text, 32), 12, 3), note }),
    season: sample({ kind: 'season', name: answer, evenings: 6, rows: ranked(people, 18, 2) }),
    finale: {
      ...sample({ kind: 'finale', winners: named, runnersUp: pair }),
      cue: 'champion',
      production: { ...NO_PRODUCTION, prizes: { evening: { name: answer, picture: null } } },
    },
  };
};
