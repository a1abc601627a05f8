import { awaitingIn, roundOf } from '../../engine/chart.ts';
import { openingBuzzJob, openingStatus } from '../../rounds/opening/opening.ts';
import { openingChart } from '../../rounds/opening/opening-chart.ts';
import { pairs } from '../../wire/seating.ts';
import type { BuzzJob, GameStatus } from '../../wire/state.ts';
import type { ByTeam, Turn } from '../../wire/terms.ts';
import type { ClassicState } from './charts/game-chart.ts';
import { lightningChart } from './charts/lightning-chart.ts';
import { teamUp, wordChart } from './charts/word-chart.ts';
import { turnsIn, valueAfter } from './rules.ts';

/** The panelists give the first word, and roles change with every word. */
export const wordPairs = (number: number): ByTeam<Turn> => pairs(number % 2 === 0, false);

export const lightningTurn = ({ game }: ClassicState): Turn =>
  pairs(false, false)[game.context.winner ?? 'a'];

export function status(state: ClassicState): GameStatus {
  const { rules, number, score, winner, lightningWins } = state.game.context;
  return {
    segment: 'word',
    awaiting: state.round ? awaitingIn(state.round) : 'next',
    round: number,
    stake: winner ? 0 : rules.wordValue,
    turn: null,
    word: null,
    cluesLeft: null,
    score,
    winnings: { a: 0, b: 0, ...(winner && { [winner]: rules.prize + lightningWins }) },
    winner,
    ...roundStatus(state),
  };
}

function roundStatus(state: ClassicState): Partial<GameStatus> {
  const { rules, number } = state.game.context;
  const opening = roundOf(state, openingChart);
  const [word, lightning] = [roundOf(state, wordChart), roundOf(state, lightningChart)];
  if (state.game.status === 'done') return { segment: 'over', awaiting: 'start', stake: 0 };
  if (opening) return openingStatus(opening);
  if (lightning) {
    const { words, current } = lightning.context;
    return {
      segment: 'lightning',
      stake: rules.perWord,
      turn: lightningTurn(state),
      word: words[current] ?? null,
    };
  }
  if (!word) return {};
  if (word.output) return { stake: word.output.points };
  const { context } = word;
  return {
    stake: valueAfter(rules, context.turnsUsed),
    turn: wordPairs(number)[teamUp(context)],
    word: context.word.answer,
    cluesLeft: turnsIn(rules) - context.turnsUsed,
  };
}

export function buzzJob(state: ClassicState): BuzzJob | null {
  const opening = roundOf(state, openingChart);
  if (opening) return openingBuzzJob(opening);
  const { awaiting, segment, turn } = status(state);
  if (awaiting !== 'guess' || !turn) return null;
  return segment === 'lightning'
    ? { job: 'pass', seats: [turn.guesser, turn.giver] }
    : { job: 'have-it', seats: [turn.guesser] };
}
