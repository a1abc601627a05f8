import { assign, type SnapshotFrom, setup } from 'xstate';
import { cue, cueAsData } from '../../engine/chart.ts';
import type { CueName } from '../../wire/cues.ts';
import { type ClueCount, freshClues, withClueRuled } from '../clue-count.ts';

type Mark = 'open' | 'passed' | 'right' | 'lost';

interface Input {
  words: string[];
  /** Null when clues are not limited. */
  clues: number | null;
  seconds: number;
  /** What the seconds cover. */
  clock: 'word' | 'round';
  illegalLosesWord: boolean;
}

export interface TimedWordsOutput {
  allRight: boolean;
  right: number;
  illegals: number;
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
const fullClock = ({ seconds }: Context, { at }: Event) => at + seconds * 1000;

function nextOpen({ marks, current }: Context): number {
  const order = marks.map((_, step) => (current + step + 1) % marks.length);
  return order.find((index) => isOpen(marks[index])) ?? current;
}

const mark = (as: Mark) => ({ type: 'mark', params: as }) as const;

const countRight = ({ marks }: Context) => marks.filter((mark) => mark === 'right').length;
const allRight = (context: Context) => countRight(context) === context.words.length;

const timedWords = setup({
  types: {
    input: {} as Input,
    context: {} as Context,
    events: {} as Event,
    output: {} as TimedWordsOutput,
    tags: {} as 'ready' | 'guess' | 'time-up',
  },
  actions: {
    cue: cueAsData,
    layOut: assign(({ context: { words, clues } }) => ({
      marks: words.map((): Mark => 'open'),
      ...freshClues(clues ?? Number.POSITIVE_INFINITY),
    })),
    startClock: assign({ deadline: ({ context, event }) => fullClock(context, event) }),
    restartWordClock: assign(({ context, event }) =>
      context.clock === 'word' ? { deadline: fullClock(context, event) } : {},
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
    forfeitsWord: ({ context }) => context.illegalLosesWord,
    endsRound: ({ context }) => context.clock === 'round' || context.cluesLeft === 0,
    allRight: ({ context }) => allRight(context),
    noWordOrClueLeft: ({ context }) => !context.marks.some(isOpen) || outOfClues(context),
  },
});

/** A list of words against the clock. A game gives the round its name, and the cue for getting them all. */
export const timedWordsChart = (id: string, allRightCue: CueName) =>
  timedWords.createMachine({
    id,
    context: ({ input }) => ({
      ...input,
      ...freshClues(0),
      marks: [],
      current: 0,
      deadline: 0,
      illegals: 0,
      cutShort: { index: 0, clueGiven: false },
    }),
    output: ({ context }) => ({
      allRight: allRight(context),
      right: countRight(context),
      illegals: context.illegals,
    }),
    initial: 'ready',
    states: {
      ready: {
        tags: 'ready',
        entry: ['layOut', cue('pot')],
        on: {
          next: { target: 'playing', actions: ['startClock', cue('clock-start')] },
          'end-round': 'counting',
        },
      },
      playing: {
        description: 'The clock runs.',
        tags: 'guess',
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
              actions: [
                'useClue',
                'countIllegal',
                mark('lost'),
                'moveOn',
                'restartWordClock',
                cue('illegal'),
              ],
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
            description: 'The word before may still be ruled in time.',
            on: {
              'in-time': { target: 'onWord', actions: ['awardCutShort', 'restartWordClock', cue('right')] },
            },
          },
        },
      },
      timeCalled: {
        description: 'Nothing is paid until the host confirms the time.',
        tags: 'time-up',
        initial: 'appealOpen',
        on: { next: 'counting', 'end-round': 'counting' },
        states: {
          appealOpen: {
            on: { 'in-time': { target: 'appealHeard', actions: ['awardCutShort', cue('right')] } },
          },
          appealHeard: {},
        },
      },
      counting: { always: [{ guard: 'allRight', target: 'allRight' }, { target: 'finished' }] },
      allRight: { type: 'final', entry: cue(allRightCue) },
      finished: { type: 'final', entry: cue('round-lost') },
    },
  });

export type TimedWords = SnapshotFrom<ReturnType<typeof timedWordsChart>>;

export const wordsRight = ({ context }: TimedWords) => countRight(context);
