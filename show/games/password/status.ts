import { openingBuzzJob, openingStatus } from '../../rounds/opening/opening.ts';
import type { Book } from '../../wire/commands.ts';
import type { BuzzJob, GameStatus } from '../../wire/state.ts';
import { stealers } from './charts/puzzle-chart.ts';
import { potsOf, shrunkPrize } from './pots.ts';
import { rungFor } from './rules.ts';
import { bonusTurn, type PasswordState, type Puzzle, winnings } from './state.ts';

export function status(state: PasswordState, book: Book): GameStatus {
  const { round, score, ladder } = state.ladder.context;
  return {
    segment: 'puzzle',
    awaiting: 'next',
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
  if (game.status === 'done') return { segment: 'over', awaiting: 'start', stake: 0 };
  if (round?.kind === 'opening') return openingStatus(round.chart);
  if (round?.kind === 'puzzle') return puzzleStatus(round.chart);

  // Once the round is over the book holds the next pot, but the stake is the one just played for.
  const playedFor = round?.chart.status === 'done' ? attempts.at(-1)?.before : undefined;
  const pots = potsOf(rules, book);
  if (round?.kind === 'alphabetics') {
    const { words, current, cluesLeft, illegals } = round.chart.context;
    return {
      segment: 'alphabetics',
      awaiting: round.chart.matches('playing') ? 'guess' : 'next',
      stake: shrunkPrize(rules, playedFor ?? pots.jackpot, illegals),
      turn: bonusTurn(state),
      word: words[current] ?? null,
      cluesLeft: Number.isFinite(cluesLeft) ? cluesLeft : null,
    };
  }
  if (!game.matches('cashword')) return {};
  return {
    segment: 'cashword',
    awaiting: round?.chart.matches('playing') ? 'guess' : 'next',
    stake: playedFor ?? pots.cashword,
    turn: bonusTurn(state),
    word: round?.chart.context.word ?? null,
    cluesLeft: round?.chart.context.cluesLeft ?? null,
  };
}

function puzzleStatus(chart: Puzzle): Partial<GameStatus> {
  const { puzzle, board, pairs, team, solver, cluesLeft } = chart.context;
  const pair = pairs[team];
  if (chart.matches('option') || chart.matches('password')) {
    const awaiting = chart.matches('option') ? 'option' : 'guess';
    return { awaiting, turn: pair, word: puzzle.words[board.length] ?? null, cluesLeft };
  }
  if (chart.status === 'done' || chart.matches('unguessed')) return {};
  const last = { word: puzzle.words[board.length - 1] ?? null, cluesLeft };
  if (!solver) return { ...last, awaiting: 'buzz' };
  return {
    ...last,
    awaiting: 'solve',
    turn: { giver: solver === pair.giver ? pair.guesser : pair.giver, guesser: solver },
  };
}

export function buzzJob(state: PasswordState): BuzzJob | null {
  const { round } = state;
  if (round?.kind === 'opening') return openingBuzzJob(round.chart);
  if (round?.kind === 'puzzle') {
    const { awaiting, turn } = puzzleStatus(round.chart);
    if (awaiting === 'buzz') return { job: 'race', seats: stealers(round.chart.context) };
    return turn && awaiting !== 'option' ? { job: 'have-it', seats: [turn.guesser] } : null;
  }
  const { giver, guesser } = bonusTurn(state);
  if (round?.kind === 'cashword' && round.chart.matches('playing'))
    return { job: 'have-it', seats: [guesser] };
  if (round?.kind === 'alphabetics' && round.chart.matches('playing'))
    return { job: 'pass', seats: [guesser, giver] };
  return null;
}
