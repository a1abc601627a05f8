import type { Moment } from '../../../engine/presenter.ts';
import type { HowToPlay } from '../../../rounds/opening/presenter.ts';
import { messages as m } from '../messages.ts';
import { type PasswordRules, rungFor } from '../rules.ts';

export const puzzleCard = (rules: PasswordRules, { money, inPoints }: Moment): HowToPlay => ({
  title: m.puzzleTitle(),
  steps: [
    rules.oppositesLegal ? m.puzzleClue() : m.puzzleClueNoOpposites(),
    m.puzzleFive(),
    m.puzzleTry(),
    rungFor(rules.ladder, 1) >= rules.goal
      ? m.puzzleWins()
      : (inPoints ? m.puzzleGoalInPoints : m.puzzleGoal)({ goal: money(rules.goal) }),
  ],
});

export const cashwordCard = (rules: PasswordRules, { prizes }: Moment): HowToPlay => ({
  title: m.cashword(),
  steps: [
    m.cashwordClues({ clues: rules.cashwordClues }),
    prizes.cashword ? m.cashwordPrize({ prize: prizes.cashword }) : m.cashwordKeep(),
    rules.cashwordGrowth && !prizes.cashword ? m.cashwordGrows() : m.cashwordIllegal(),
  ],
});

export const alphabeticsCard = (
  { alphabeticsClues: clues, seconds, clock, perWord }: PasswordRules,
  { money, prizes }: Moment,
): HowToPlay => ({
  title: m.alphabetics(),
  steps: [
    m.alphabeticsTen(),
    clues ? m.alphabeticsCluesAndClock({ clues, seconds, clock }) : m.alphabeticsClock({ seconds, clock }),
    m.alphabeticsPass(),
    prizes.jackpot
      ? m.alphabeticsPrize({ perWord: money(perWord), prize: prizes.jackpot })
      : m.alphabeticsPays({ perWord: money(perWord) }),
  ],
});
