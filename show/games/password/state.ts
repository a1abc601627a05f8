import type { SnapshotFrom } from 'xstate';
import type { Charts } from '../../engine/chart.ts';
import type { GameRecord, PotEvent } from '../../wire/results.ts';
import { pairs } from '../../wire/seating.ts';
import type { ByTeam, Team, Turn } from '../../wire/terms.ts';
import type { cashwordChart } from './charts/cashword-chart.ts';
import type { gameChart } from './charts/game-chart.ts';
import type { ladderChart } from './charts/ladder-chart.ts';
import type { puzzleChart } from './charts/puzzle-chart.ts';

export type Puzzle = SnapshotFrom<typeof puzzleChart>;
export type Cashword = SnapshotFrom<typeof cashwordChart>;

export interface PasswordState extends Charts<typeof gameChart> {
  ladder: SnapshotFrom<typeof ladderChart>;
  /** Who opens the next password. It carries over from round to round. */
  opener: Team;
  /** Cashword and Alphabetics money, which does not count toward the goal. */
  extra: ByTeam<number>;
  attempts: PotEvent[];
  reign: GameRecord['reign'];
}

export function puzzlePairs({ game, ladder }: PasswordState): ByTeam<Turn> {
  return pairs(ladder.context.round % 2 === 0, game.context.swapped);
}

/** Who plays Cashword, or Alphabetics once that is next. */
export function bonusTeam({ game }: PasswordState): Team {
  const { winner, roundWinner } = game.context;
  return (game.hasTag('cashword') ? roundWinner : winner) ?? 'a';
}

/** In both bonus rounds the panelist gives. */
export const bonusTurn = (state: PasswordState): Turn =>
  pairs(false, state.game.context.swapped)[bonusTeam(state)];

export function winnings({ ladder, extra }: PasswordState): ByTeam<number> {
  return { a: ladder.context.score.a + extra.a, b: ladder.context.score.b + extra.b };
}
