import type { AnyStateMachine, EventFromLogic } from 'xstate';
import { beginChart, moveChart, takes } from '../../engine/chart.ts';
import type { Move, Scope, Toss } from '../../engine/game.ts';
import { stepOpening } from '../../rounds/opening/opening.ts';
import { openingChart } from '../../rounds/opening/opening-chart.ts';
import { Refusal } from '../../wire/refusal.ts';
import { teamOf } from '../../wire/seating.ts';
import { otherTeam } from '../../wire/terms.ts';
import { alphabeticsChart } from './charts/alphabetics-chart.ts';
import { cashwordChart } from './charts/cashword-chart.ts';
import { gameChart } from './charts/game-chart.ts';
import { ladderChart, leader } from './charts/ladder-chart.ts';
import { puzzleChart } from './charts/puzzle-chart.ts';
import { crown, payAlphabetics, payCashword } from './payouts.ts';
import type { PasswordRules } from './rules.ts';
import { type PasswordState, puzzlePairs, type Round } from './state.ts';

export function begin(rules: PasswordRules, toss: Toss, scope: Scope): PasswordState {
  const { champion } = scope.book;
  const challenger =
    champion && rules.firstPassword !== 'draw' ? otherTeam(teamOf(champion.seat, false)) : null;
  const opener = toss.first ?? challenger ?? toss.drawn;
  const tossUpDue = rules.firstPassword === 'toss-up' && !toss.first;
  const input = { opener, tossUpDue, showSeating: false, howToPlay: rules.howToPlay };
  return {
    game: beginChart(gameChart, { rules }, scope).snapshot,
    ladder: beginChart(ladderChart, { ladder: rules.ladder, goal: rules.goal }, scope).snapshot,
    round: { kind: 'opening', chart: beginChart(openingChart, input, scope).snapshot },
    opener,
    extra: { a: 0, b: 0 },
    attempts: [],
    reign: null,
  };
}

/** Joins the charts: the round hears a move first, and the game hears how the round ended. */
export function step(state: PasswordState, move: Move, scope: Scope): PasswordState {
  if (!state.round || !takes(state.round.chart, move)) return tellGame(state, move, scope);
  const round = moveRound(state.round, move, scope);
  const opener = 'opener' in round.chart.context ? round.chart.context.opener : state.opener;
  const moved = { ...state, round, opener };
  if (round.chart.status !== 'done') return moved;
  if (round.kind !== 'puzzle') return tellGame(moved, { type: 'roundOver' }, scope);
  const solvedBy = round.chart.matches('solved') ? round.chart.context.team : null;
  return tellGame(moved, { type: 'puzzleOver', solvedBy }, scope);
}

function moveRound(round: Round, move: Move, scope: Scope): Round {
  if (round.kind === 'opening') return { ...round, chart: stepOpening(round.chart, move, scope) };
  const machine: AnyStateMachine = round.chart.machine;
  return { ...round, chart: moveChart(machine, round.chart, move, scope).snapshot } as Round;
}

function tellGame(
  before: PasswordState,
  event: Move | EventFromLogic<typeof gameChart>,
  scope: Scope,
): PasswordState {
  const { snapshot: game, asks } = moveChart(gameChart, before.game, event, scope);
  const state = {
    ...before,
    game,
    round: before.round && game.matches(before.round.kind) ? before.round : null,
  };
  return asks.reduce((so, ask) => effects[ask]?.(so, scope, event) ?? so, state);
}

function tellLadder(
  state: PasswordState,
  event: EventFromLogic<typeof ladderChart>,
  scope: Scope,
): PasswordState {
  const ladder = moveChart(ladderChart, state.ladder, event, scope).snapshot;
  const winner = ladder.matches('goalReached') ? leader(ladder.context) : null;
  return tellGame({ ...state, ladder }, { type: 'ladderMoved', round: ladder.context.round, winner }, scope);
}

/** What the game chart's actions ask for. */
const effects: Record<string, (state: PasswordState, scope: Scope, event: object) => PasswordState> = {
  dealPuzzle(state, scope) {
    const { rules } = state.game.context;
    const input = { rules, puzzle: scope.draw('puzzle'), pairs: puzzlePairs(state), opener: state.opener };
    return { ...state, round: { kind: 'puzzle', chart: beginChart(puzzleChart, input, scope).snapshot } };
  },
  dealCashword(state, scope) {
    const input = { word: scope.draw('cashword').answer, clues: state.game.context.rules.cashwordClues };
    return { ...state, round: { kind: 'cashword', chart: beginChart(cashwordChart, input, scope).snapshot } };
  },
  dealAlphabetics(state, scope) {
    const input = { rules: state.game.context.rules, words: scope.draw('alphabetics').words };
    return {
      ...state,
      round: { kind: 'alphabetics', chart: beginChart(alphabeticsChart, input, scope).snapshot },
    };
  },
  payRound: (state, scope) =>
    tellLadder(state, { type: 'roundOver', winner: state.game.context.roundWinner }, scope),
  climb: (state, scope) => tellLadder(state, { type: 'climb' }, scope),
  rescore(state, scope, event) {
    const { score: old, goal } = state.ladder.context;
    const score = { ...old, ...(event as Extract<Move, { type: 'correct' }>).score };
    if (score.a >= goal && score.b >= goal) throw new Refusal(409, 'Only one contestant can be at the goal.');
    return tellLadder(state, { type: 'rescore', score }, scope);
  },
  payCashword,
  payAlphabetics,
  crown,
};
