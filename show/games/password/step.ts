import type { EventFromLogic } from 'xstate';
import { beginChart, ChartRunner, moveChart, roundOf } from '../../engine/chart.ts';
import type { Scope, Toss } from '../../engine/game.ts';
import { openingChart } from '../../rounds/opening/opening-chart.ts';
import type { Command } from '../../wire/commands.ts';
import { Refusal } from '../../wire/refusal.ts';
import { teamOf } from '../../wire/seating.ts';
import { type ByTeam, otherTeam } from '../../wire/terms.ts';
import { alphabeticsChart } from './charts/alphabetics-chart.ts';
import { cashwordChart } from './charts/cashword-chart.ts';
import { gameChart } from './charts/game-chart.ts';
import { ladderChart, leader } from './charts/ladder-chart.ts';
import { puzzleChart } from './charts/puzzle-chart.ts';
import { crown, payAlphabetics, payCashword } from './payouts.ts';
import type { PasswordRules } from './rules.ts';
import { type PasswordState, puzzlePairs } from './state.ts';

export function begin(rules: PasswordRules, toss: Toss, scope: Scope): PasswordState {
  const { champion } = scope.book;
  const challenger =
    champion && rules.firstPassword !== 'draw' ? otherTeam(teamOf(champion.seat, false)) : null;
  const opener = toss.first ?? challenger ?? toss.drawn;
  const tossUpDue = rules.firstPassword === 'toss-up' && !toss.first;
  return {
    game: beginChart(gameChart, { rules }, scope),
    ladder: beginChart(ladderChart, { ladder: rules.ladder, goal: rules.goal }, scope),
    round: beginChart(
      openingChart,
      { opener, tossUpDue, showSeating: false, howToPlay: rules.howToPlay },
      scope,
    ),
    opener,
    extra: { a: 0, b: 0 },
    attempts: [],
    reign: null,
  };
}

export function step(before: PasswordState, move: Command, scope: Scope): PasswordState {
  const state = runner.step(before, move, scope);
  // It outlasts the puzzle, even one that is swapped for a spare.
  return { ...state, opener: roundOf(state, puzzleChart)?.context.opener ?? state.opener };
}

/** The game's chart is not told, since its winner stands. */
export function rescore(state: PasswordState, score: ByTeam<number>): PasswordState {
  const { reign, game, ladder } = state;
  const team = game.context.winner ?? 'a';
  return {
    ...state,
    ladder: moveChart(ladderChart, ladder, { type: 'rescore', score }, { at: 0, cues: [] }).snapshot,
    reign: reign && { ...reign, total: reign.total + score[team] - ladder.context.score[team] },
  };
}

function tellLadder(
  state: PasswordState,
  event: EventFromLogic<typeof ladderChart>,
  scope: Scope,
): PasswordState {
  const ladder = moveChart(ladderChart, state.ladder, event, scope).snapshot;
  const winner = ladder.hasTag('won') ? leader(ladder.context) : null;
  return runner.tellGame(
    { ...state, ladder },
    { type: 'ladderMoved', round: ladder.context.round, winner },
    scope,
  );
}

const runner: ChartRunner<typeof gameChart, PasswordState, Scope> = new ChartRunner(gameChart, {
  takeOpener: (state, _, { opener }) => ({ ...state, opener }),
  dealPuzzle(state, scope) {
    const { rules } = state.game.context;
    const input = { rules, puzzle: scope.draw('puzzle'), pairs: puzzlePairs(state), opener: state.opener };
    return { ...state, round: beginChart(puzzleChart, input, scope) };
  },
  dealCashword(state, scope) {
    const input = { word: scope.draw('cashword').answer, clues: state.game.context.rules.cashwordClues };
    return { ...state, round: beginChart(cashwordChart, input, scope) };
  },
  dealAlphabetics(state, scope) {
    const { alphabeticsClues: clues, seconds, clock, alphabeticsPenalty } = state.game.context.rules;
    const { words } = scope.draw('alphabetics');
    const input = { words, clues, seconds, clock, illegalLosesWord: alphabeticsPenalty === 'forfeit' };
    return { ...state, round: beginChart(alphabeticsChart, input, scope) };
  },
  payRound: (state, scope) =>
    tellLadder(state, { type: 'roundOver', winner: state.game.context.roundWinner }, scope),
  climb: (state, scope) => tellLadder(state, { type: 'climb' }, scope),
  rescore(state, scope, effect) {
    const { score: old, goal } = state.ladder.context;
    const score = { ...old, ...effect.score };
    if (score.a >= goal && score.b >= goal) throw new Refusal(409, 'Only one contestant can be at the goal.');
    return tellLadder(state, { type: 'rescore', score }, scope);
  },
  payCashword,
  payAlphabetics,
  crown,
});
