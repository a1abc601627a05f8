import { roundOf } from '../../engine/chart.ts';
import { type Controls, joinControls } from '../../engine/game.ts';
import type { GameDefinition } from '../../engine/presenter.ts';
import { inTossUp, OPENING_CONTROLS } from '../../rounds/opening/opening.ts';
import { openingChart } from '../../rounds/opening/opening-chart.ts';
import { TIMED_WORDS_CONTROLS } from '../../rounds/timed-words/controls.ts';
import { deadlineOf, payOutOf } from '../../rounds/timed-words/timed-words-chart.ts';
import { initialOf } from '../../wire/letters.ts';
import { alphabeticsChart } from './charts/alphabetics-chart.ts';
import { cashwordChart } from './charts/cashword-chart.ts';
import { gameChart } from './charts/game-chart.ts';
import { ladderChart } from './charts/ladder-chart.ts';
import { puzzleChart } from './charts/puzzle-chart.ts';
import { PASSWORD_FIELDS } from './fields.ts';
import { messages as m } from './messages.ts';
import { cautions, potsInPlay } from './payouts.ts';
import { passwordPresenter } from './presenter/presenter.ts';
import { PASSWORD_PLUS_1979, PASSWORD_PLUS_1981, SUPER_PASSWORD, SUPER_PASSWORD_1984 } from './rule-sets.ts';
import { type PasswordRules, passwordRulesSchema } from './rules.ts';
import type { PasswordState } from './state.ts';
import { buzzJob, status } from './status.ts';
import { begin, rescore, step } from './step.ts';

import { lengths, tailor } from './tailor.ts';

const OWN_CONTROLS: Controls = {
  commands: {
    play: { log: ({ giver, target }) => `${giver} chose to play ${target}` },
    'skip-cashword': { log: () => 'Skipped Cashword' },
  },
  keys: {
    play: { cap: 'L', codes: ['KeyL'], command: { type: 'play' } },
    'skip-cashword': { cap: '⇧C', codes: ['Shift+KeyC'], command: { type: 'skip-cashword' } },
  },
};

function onTheClock(state: PasswordState) {
  const round = roundOf(state, alphabeticsChart);
  return round?.hasTag('guess') ? round.context : null;
}

export const password: GameDefinition<PasswordState, PasswordRules> = {
  ruleSets: {
    'super-password': SUPER_PASSWORD,
    'super-password-1984': SUPER_PASSWORD_1984,
    'password-plus-1979': PASSWORD_PLUS_1979,
    'password-plus-1981': PASSWORD_PLUS_1981,
  },
  rulesSchema: passwordRulesSchema,
  fields: PASSWORD_FIELDS,
  seats: { p1: 'Left contestant', p2: 'Left panelist', p3: 'Right contestant', p4: 'Right panelist' },
  scoring: 'money',
  potNames: { cashword: m.cashword(), jackpot: m.jackpot() },
  hand: { puzzle: 12, cashword: 3, alphabetics: 3, card: 2 },
  charts: [gameChart, openingChart, ladderChart, puzzleChart, cashwordChart, alphabeticsChart],
  ...joinControls(OPENING_CONTROLS, TIMED_WORDS_CONTROLS, OWN_CONTROLS),
  refusals: {
    close: 'the guesser has one more try for each clue, and has had it',
    clue: 'there is no clue left to give',
  },
  presenter: passwordPresenter,
  roundNames: { puzzle: 'Puzzles', cashword: 'Cashword', alphabetics: 'Alphabetics' },
  optionalParts: { cashword: 'Cashword', bonus: 'Alphabetics', champions: 'Champions' },

  tailor,
  lengths,
  crowns: ({ champions }) => champions,

  begin,
  step,
  status,
  buzzJob,
  pots: potsInPlay,
  cautions,
  rescore,
  winStage({ game, round }) {
    if (game.hasTag('winner')) return 'announced';
    if (game.hasTag('alphabetics')) return round?.status === 'active' ? 'bonus' : 'paid';
    const { winner, rules } = game.context;
    if (game.status !== 'done' || !winner) return null;
    return rules.alphabetics || rules.champions ? 'paid' : 'announced';
  },
  payOut: (state) => payOutOf(roundOf(state, alphabeticsChart)),
  running: ({ game, ladder, round }) => (round ? [game, ladder, round] : [game, ladder]),
  record: ({ game, reign, attempts }) => ({
    outcome: game.output?.outcome ?? 'playing',
    reign,
    pots: attempts,
  }),
  deadline: (state) => deadlineOf(roundOf(state, alphabeticsChart)),
  spareSource(state) {
    if (state.game.hasTag('cashword') || inTossUp(roundOf(state, openingChart))) return 'all';
    const round = onTheClock(state);
    return round && { kind: 'alphabetics', letter: initialOf(round.words[round.current] ?? '') };
  },
  demoMove({ state, desk }, chance) {
    const rule = (odds: number) => ({ type: chance < odds ? 'right' : 'wrong' });
    if (state.awaiting === 'option') return [1500, { type: 'play' }];
    if (state.awaiting === 'solve')
      return [2400, rule(desk.rows.filter((row) => row.state !== 'open').length < 3 ? 0 : 0.8)];
    return state.clock ? [1300, chance > 0.9 ? { type: 'pass' } : rule(0.72)] : undefined;
  },
};
