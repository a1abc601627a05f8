import type { Game } from '../../engine/game.ts';
import { openingChart } from '../../rounds/opening/opening-chart.ts';
import { initialOf } from '../../wire/material.ts';
import { alphabeticsChart } from './charts/alphabetics-chart.ts';
import { cashwordChart } from './charts/cashword-chart.ts';
import { gameChart } from './charts/game-chart.ts';
import { ladderChart } from './charts/ladder-chart.ts';
import { puzzleChart } from './charts/puzzle-chart.ts';
import { PASSWORD_FIELDS } from './fields.ts';
import { potsOf } from './pots.ts';
import { type PasswordRules, passwordRulesSchema } from './rules.ts';
import type { PasswordState } from './state.ts';
import { buzzJob, status } from './status.ts';
import { begin, step } from './step.ts';

const onTheClock = ({ round }: PasswordState) =>
  round?.kind === 'alphabetics' && round.chart.matches('playing') ? round.chart.context : null;

export const password: Game<PasswordState, PasswordRules> = {
  charts: [gameChart, openingChart, ladderChart, puzzleChart, cashwordChart, alphabeticsChart],
  rulesSchema: passwordRulesSchema,
  fields: PASSWORD_FIELDS,
  seats: { p1: 'Left contestant', p2: 'Left panelist', p3: 'Right contestant', p4: 'Right panelist' },
  scoring: 'money',
  hand: { puzzle: 12, cashword: 3, alphabetics: 3, card: 2 },
  begin,
  step,
  status,
  buzzJob,
  running: ({ game, ladder, round }) => (round ? [game, ladder, round.chart] : [game, ladder]),
  pots(rules, book) {
    const pots = potsOf(rules, book);
    return rules.cashwordAfter === null ? { jackpot: pots.jackpot } : pots;
  },
  deadline: (state) => onTheClock(state)?.deadline ?? null,
  spareLetter(state) {
    const round = onTheClock(state);
    return round && initialOf(round.words[round.current] ?? '');
  },
  record: ({ game, reign, attempts }) => ({
    outcome: game.matches('over') ? 'finished' : game.matches('abandoned') ? 'abandoned' : 'playing',
    reign,
    pots: attempts,
  }),
};
