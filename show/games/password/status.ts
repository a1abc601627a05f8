import { awaitingIn, roundOf } from '../../engine/chart.ts';
import type { Book } from '../../engine/game.ts';
import { openingBuzzJob, openingStatus } from '../../rounds/opening/opening.ts';
import { openingChart } from '../../rounds/opening/opening-chart.ts';
import type { BuzzJob, GameStatus } from '../../wire/state.ts';
import { alphabeticsChart } from './charts/alphabetics-chart.ts';
import { cashwordChart } from './charts/cashword-chart.ts';
import { puzzleChart, stealers } from './charts/puzzle-chart.ts';
import { potsOf, shrunkPrize } from './payouts.ts';
import { rungFor } from './rules.ts';
import { bonusTurn, type PasswordState, type Puzzle, winnings } from './state.ts';

export function status(state: PasswordState, book: Book): GameStatus {
  const { round, score, ladder } = state.ladder.context;
  return {
    segment: 'puzzle',
    awaiting: state.round ? awaitingIn(state.round) : 'next',
    round,
    stake: rungFor(ladder, round),
    turn: null,
    word: null,
    cluesLeft: null,
    score,
    winnings: winnings(state),
    winner: state.game.context.winner,
    ...roundStatus(state, book),
  };
}

function roundStatus(state: PasswordState, book: Book): Partial<GameStatus> {
  const { game, round, attempts } = state;
  const { rules } = game.context;
  const [opening, puzzle] = [roundOf(state, openingChart), roundOf(state, puzzleChart)];
  const [cashword, alphabetics] = [roundOf(state, cashwordChart), roundOf(state, alphabeticsChart)];
  if (game.status === 'done') return { segment: 'over', awaiting: 'start', stake: 0 };
  if (opening) return openingStatus(opening);
  if (puzzle) return puzzleStatus(puzzle);

  // Once the round is over the book holds the next pot, but the stake is the one just played for.
  const playedFor = round?.status === 'done' ? attempts.at(-1)?.before : undefined;
  const pots = potsOf(rules, book);
  if (alphabetics) {
    const { words, current, cluesLeft, illegals } = alphabetics.context;
    return {
      segment: 'alphabetics',
      stake: shrunkPrize(rules, playedFor ?? pots.jackpot, illegals),
      turn: bonusTurn(state),
      word: words[current] ?? null,
      cluesLeft: Number.isFinite(cluesLeft) ? cluesLeft : null,
    };
  }
  if (!game.hasTag('cashword')) return {};
  return {
    segment: 'cashword',
    stake: playedFor ?? pots.cashword,
    turn: bonusTurn(state),
    word: cashword?.context.word ?? null,
    cluesLeft: cashword?.context.cluesLeft ?? null,
  };
}

function puzzleStatus(chart: Puzzle): Partial<GameStatus> {
  const { puzzle, board, pairs, team, solver, cluesLeft } = chart.context;
  const [pair, awaiting] = [pairs[team], awaitingIn(chart)];
  if (awaiting === 'next') return {};
  if (awaiting === 'option' || awaiting === 'guess')
    return { turn: pair, word: puzzle.words[board.length] ?? null, cluesLeft };
  return {
    turn: solver && { giver: solver === pair.giver ? pair.guesser : pair.giver, guesser: solver },
    word: puzzle.words[board.length - 1] ?? null,
    cluesLeft,
  };
}

export function buzzJob(state: PasswordState): BuzzJob | null {
  const [opening, puzzle] = [roundOf(state, openingChart), roundOf(state, puzzleChart)];
  if (opening) return openingBuzzJob(opening);
  if (puzzle) {
    if (puzzle.hasTag('buzz')) return { job: 'race', seats: stealers(puzzle.context) };
    const { turn } = puzzleStatus(puzzle);
    if (!turn || puzzle.hasTag('option')) return null;
    return { job: puzzle.hasTag('buzzed') ? 'answer' : 'have-it', seats: [turn.guesser] };
  }
  if (!state.round?.hasTag('guess')) return null;
  const { giver, guesser } = bonusTurn(state);
  return state.game.hasTag('cashword')
    ? { job: 'have-it', seats: [guesser] }
    : { job: 'pass', seats: [guesser, giver] };
}
