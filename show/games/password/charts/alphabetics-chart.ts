import { assign, setup } from 'xstate';
import { cue, cueAsData } from '../../../engine/chart.ts';
import { type ClueCount, freshClues, withClueRuled } from '../../../rounds/clue-count.ts';
import type { PasswordRules } from '../rules.ts';

type Mark = 'open' | 'passed' | 'right' | 'lost';

interface Input {
  rules: PasswordRules;
  words: string[];
}

interface Context extends Input, ClueCount {
  marks: Mark[];
  current: number;
  /** On the show clock. An alarm outside the chart sends `timeUp`. */
  deadline: number;
  illegals: number;
  /** The word that the clock last cut short, and whether its clue had been counted. */
  cutShort: { index: number; clueGiven: boolean };
}

type Event = { at: number } & (
  | { type: 'next' | 'right' | 'wrong' | 'close' | 'clue' | 'illegal' | 'pass' }
  | { type: 'spend-clue' | 'in-time' | 'end-round' | 'timeUp' }
  | { type: 'spareWord'; word?: string }
);

const isOpen = (mark: Mark | undefined) => mark === 'open' || mark === 'passed';
const outOfClues = ({ cluesLeft, clueGiven }: ClueCount) => cluesLeft === 0 && !clueGiven;
const fullClock = ({ rules }: Context, { at }: Event) => at + rules.seconds * 1000;

function nextOpen({ marks, current }: Context): number {
  const order = marks.map((_, step) => (current + step + 1) % marks.length);
  return order.find((index) => isOpen(marks[index])) ?? current;
}

const mark = (as: Mark) => ({ type: 'mark', params: as }) as const;

export const alphabeticsChart = setup({
  types: { input: {} as Input, context: {} as Context, events: {} as Event },
  actions: {
    cue: cueAsData,
    layOut: assign(({ context: { words, rules } }) => ({
      marks: words.map((): Mark => 'open'),
      ...freshClues(rules.alphabeticsClues ?? Number.POSITIVE_INFINITY),
    })),
    startClock: assign({ deadline: ({ context, event }) => fullClock(context, event) }),
    restartWordClock: assign(({ context, event }) =>
      context.rules.clock === 'word' ? { deadline: fullClock(context, event) } : {},
    ),
    giveClue: assign(({ context }) => ({ ...freshClues(context.cluesLeft - 1), clueGiven: true })),
    spendClue: assign({ cluesLeft: ({ context }) => context.cluesLeft - 1 }),
    useClue: assign(({ context }) => withClueRuled(context)),
    allowAnotherGuess: assign({ closeUsed: true }),
    mark: assign(({ context }, as: Mark) => ({ marks: context.marks.with(context.current, as) })),
    moveOn: assign(({ context }) => ({ ...freshClues(context.cluesLeft), current: nextOpen(context) })),
    countIllegal: assign({ illegals: ({ context }) => context.illegals + 1 }),
    noteCutShort: assign(({ context: { current, clueGiven } }) => ({
      cutShort: { index: current, clueGiven },
    })),
    awardCutShort: assign(({ context }) => ({
      marks: context.marks.with(context.cutShort.index, 'right'),
      ...withClueRuled({ ...context, clueGiven: context.cutShort.clueGiven }),
    })),
    useSpare: assign(({ context, event }) =>
      event.type === 'spareWord' && event.word
        ? { words: context.words.with(context.current, event.word) }
        : {},
    ),
  },
  guards: {
    clueLeft: ({ context }) => context.cluesLeft > 0,
    clueToSpend: ({ context }) => context.cluesLeft > 0 && Number.isFinite(context.cluesLeft),
    firstClose: ({ context }) => !context.closeUsed,
    forfeitsWord: ({ context }) => context.rules.alphabeticsPenalty === 'forfeit',
    endsRound: ({ context }) => context.rules.clock === 'round' || context.cluesLeft === 0,
    allTen: ({ context }) => context.marks.every((state) => state === 'right'),
    noWordOrClueLeft: ({ context }) => !context.marks.some(isOpen) || outOfClues(context),
  },
}).createMachine({
  id: 'alphabetics',
  context: ({ input }) => ({
    ...input,
    ...freshClues(0),
    marks: [],
    current: 0,
    deadline: 0,
    illegals: 0,
    cutShort: { index: 0, clueGiven: false },
  }),
  initial: 'ready',
  states: {
    ready: {
      entry: ['layOut', cue('pot')],
      on: {
        next: { target: 'playing', actions: ['startClock', cue('clock-start')] },
        'end-round': 'counting',
      },
    },
    playing: {
      initial: 'onWord',
      always: { guard: 'noWordOrClueLeft', target: 'counting' },
      on: {
        clue: { guard: 'clueLeft', target: '.onWord', actions: ['giveClue', cue('clue')] },
        'spend-clue': { guard: 'clueToSpend', target: '.onWord', actions: ['spendClue', cue('clue')] },
        close: { guard: 'firstClose', target: '.onWord', actions: ['allowAnotherGuess', cue('close')] },
        right: {
          target: '.onWord',
          actions: ['useClue', mark('right'), 'moveOn', 'restartWordClock', cue('right')],
        },
        wrong: { target: '.onWord', actions: ['useClue', cue('wrong')] },
        illegal: [
          {
            guard: 'forfeitsWord',
            target: '.onWord',
            actions: ['useClue', 'countIllegal', mark('lost'), 'moveOn', 'restartWordClock', cue('illegal')],
          },
          { target: '.onWord', actions: ['useClue', 'countIllegal', cue('illegal')] },
        ],
        pass: { target: '.onWord', actions: [mark('passed'), 'moveOn', 'restartWordClock', cue('pass')] },
        timeUp: [
          { guard: 'endsRound', target: 'timeCalled', actions: ['noteCutShort', cue('time-up')] },
          {
            target: '.justTimedOut',
            actions: ['noteCutShort', mark('passed'), 'moveOn', 'restartWordClock', cue('time-up')],
          },
        ],
        spareWord: { target: '.onWord', actions: ['useSpare', 'restartWordClock'] },
        'end-round': 'counting',
      },
      states: {
        onWord: {},
        justTimedOut: {
          on: {
            'in-time': { target: 'onWord', actions: ['awardCutShort', 'restartWordClock', cue('right')] },
          },
        },
      },
    },
    timeCalled: {
      initial: 'appealOpen',
      on: { next: 'counting', 'end-round': 'counting' },
      states: {
        appealOpen: {
          on: { 'in-time': { target: 'appealHeard', actions: ['awardCutShort', cue('right')] } },
        },
        appealHeard: {},
      },
    },
    counting: { always: [{ guard: 'allTen', target: 'jackpot' }, { target: 'finished' }] },
    jackpot: { type: 'final', entry: cue('jackpot') },
    finished: { type: 'final', entry: cue('round-lost') },
  },
});
