import { beginChart, ChartRunner, roundOf } from '../../engine/chart.ts';
import { joinControls, type Scope } from '../../engine/game.ts';
import type { GameDefinition } from '../../engine/presenter.ts';
import { goalAt, goalsInWords } from '../../rounds/length.ts';
import { OPENING_CONTROLS } from '../../rounds/opening/opening.ts';
import { openingChart } from '../../rounds/opening/opening-chart.ts';
import { TIMED_WORDS_CONTROLS } from '../../rounds/timed-words/controls.ts';
import { deadlineOf, payOutOf } from '../../rounds/timed-words/timed-words-chart.ts';
import { counted } from '../../wire/library.ts';
import { type ClassicState, gameChart } from './charts/game-chart.ts';
import { lightningChart } from './charts/lightning-chart.ts';
import { wordChart } from './charts/word-chart.ts';
import { classicPresenter } from './presenter/presenter.ts';
import { CLASSIC, CLASSIC_FIELDS, type ClassicRules, classicRulesSchema } from './rules.ts';
import { buzzJob, status } from './status.ts';

const runner = new ChartRunner<typeof gameChart, ClassicState, Scope>(gameChart, {
  dealWord(state, scope) {
    const { rules, opener } = state.game.context;
    return { ...state, round: beginChart(wordChart, { rules, word: scope.draw('word'), opener }, scope) };
  },
  dealLightning(state, scope) {
    const { lightningWords: length, seconds } = state.game.context.rules;
    const dealt = scope.draw('word');
    const words = Array.from({ length }, (_, index) => (index ? '' : dealt.answer));
    const limits = {
      clues: null,
      seconds,
      clock: 'round',
      illegalLosesWord: true,
      passIsFinal: true,
    } as const;
    return { ...state, round: beginChart(lightningChart, { words, dealt, ...limits }, scope) };
  },
});

export const classic: GameDefinition<ClassicState, ClassicRules> = {
  ruleSets: { 'password-1961': CLASSIC },
  rulesSchema: classicRulesSchema,
  fields: CLASSIC_FIELDS,
  seats: { p1: 'Left contestant', p2: 'Left panelist', p3: 'Right contestant', p4: 'Right panelist' },
  scoring: 'points',
  potNames: {},
  hand: { word: 16, card: 2 },
  charts: [gameChart, openingChart, wordChart, lightningChart],
  ...joinControls(OPENING_CONTROLS, TIMED_WORDS_CONTROLS),
  refusals: {
    close: 'the guesser has one more try for each clue, and has had it',
    pass: 'a word can be passed only in the Lightning Round',
  },
  presenter: classicPresenter,
  roundNames: { word: 'Classic Password words', lightning: 'The Lightning Round' },
  optionalParts: { bonus: 'The Lightning Round' },

  tailor: (rules, { length, without, explain }) => ({
    ...rules,
    goal: goalAt(length, rules.goal),
    lightning: rules.lightning && !without.includes('bonus'),
    howToPlay: rules.howToPlay && explain,
  }),
  lengths: ({ goal }) => goalsInWords(goal, (points) => counted(points, ['point', 'points'])),

  begin(rules, { first, drawn }, scope) {
    const input = {
      opener: first ?? drawn,
      tossUpDue: false,
      showSeating: false,
      howToPlay: rules.howToPlay,
    };
    return { game: beginChart(gameChart, { rules }, scope), round: beginChart(openingChart, input, scope) };
  },
  step: (state, move, scope) => runner.step(state, move, scope),
  running: ({ game, round }) => (round ? [game, round] : [game]),
  status,
  buzzJob,
  record: ({ game }) => ({ outcome: game.output?.outcome ?? 'playing', reign: null, pots: [] }),
  pots: () => ({}),

  winStage({ game, round }) {
    const { winner, rules } = game.context;
    if (!winner || game.hasTag('word')) return null;
    if (game.hasTag('lightning')) return round?.status === 'active' ? 'bonus' : 'paid';
    return game.status === 'done' && rules.lightning ? 'paid' : 'announced';
  },
  // The chart is not told, since its winner stands.
  rescore: ({ game, round }, score) => ({ game: { ...game, context: { ...game.context, score } }, round }),
  payOut: (state) => payOutOf(roundOf(state, lightningChart)),
  deadline: (state) => deadlineOf(roundOf(state, lightningChart)),
  spareSource: () => 'all',

  demoMove({ state }, chance) {
    if (state.awaiting !== 'guess') return undefined;
    if (state.clock) return [2200, { type: chance > 0.92 ? 'pass' : chance < 0.6 ? 'right' : 'wrong' }];
    return [2000, { type: chance < 0.4 ? 'right' : 'wrong' }];
  },
};
