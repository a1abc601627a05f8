import { assign, enqueueActions, type SnapshotFrom, setup } from 'xstate';
import { cue, cueAsData, type Deal } from '../../engine/chart.ts';
import type { Command } from '../../wire/commands.ts';
import type { CueName } from '../../wire/cues.ts';
import type { Item } from '../../wire/material.ts';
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
  passIsFinal?: boolean;
  /** The item in play, if each word is dealt only as it is reached. Until then it is empty. */
  dealt?: Item;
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
  | { type: 'spend-clue' | 'in-time' | 'end-round' | 'timeUp' | 'spareAll' }
  | { type: 'dealt'; item: Item }
  | { type: 'spareWord'; word?: string }
);

const isOpen = ({ passIsFinal }: Context, mark: Mark | undefined) =>
  mark === 'open' || (mark === 'passed' && !passIsFinal);
const outOfClues = ({ cluesLeft, clueGiven }: ClueCount) => cluesLeft === 0 && !clueGiven;
const fullClock = ({ seconds }: Context, { at }: Event) => at + seconds * 1000;

function nextOpen(context: Context): number {
  const { marks, current } = context;
  const order = marks.map((_, step) => (current + step + 1) % marks.length);
  return order.find((index) => isOpen(context, marks[index])) ?? current;
}

const mark = (as: Mark) => ({ type: 'mark', params: as }) as const;

const swapWord = { guard: 'dealtSingly', actions: ['dropWord', 'dealIfDue'] } as const;
const countRight = ({ marks }: Context) => marks.filter((mark) => mark === 'right').length;
const allRight = (context: Context) => countRight(context) === context.words.length;

const dealIfDue = enqueueActions<Context, Event, unknown, Event, never, never, never, never, Deal>(
  ({ context: { dealt, words, current }, enqueue }) => {
    if (dealt && !words[current]) enqueue.emit({ type: 'deal', kind: dealt.kind });
  },
);

const timedWords = setup({
  types: {
    input: {} as Input,
    context: {} as Context,
    events: {} as Event,
    emitted: {} as Deal,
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
    dealIfDue,
    takeWord: assign(({ context: { words, current }, event }) =>
      event.type === 'dealt' ? { dealt: event.item, words: words.with(current, event.item.answer) } : {},
    ),
    dropWord: assign(({ context }) => ({
      ...freshClues(context.cluesLeft),
      words: context.words.with(context.current, ''),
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
    dealtSingly: ({ context }) => context.dealt !== undefined,
    dealtAsSet: ({ context }) => context.dealt === undefined,
    endsRound: ({ context }) => context.clock === 'round' || context.cluesLeft === 0,
    allRight: ({ context }) => allRight(context),
    noWordOrClueLeft: ({ context }) =>
      !context.marks.some((each) => isOpen(context, each)) || outOfClues(context),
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
    on: { dealt: { guard: 'dealtSingly', actions: 'takeWord' } },
    states: {
      ready: {
        tags: 'ready',
        entry: ['layOut', cue('pot')],
        on: {
          next: { target: 'playing', actions: ['startClock', cue('clock-start')] },
          spareAll: swapWord,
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
          spareAll: swapWord,
          spareWord: { guard: 'dealtAsSet', target: '.onWord', actions: ['useSpare', 'restartWordClock'] },
          'end-round': 'counting',
        },
        states: {
          onWord: { entry: 'dealIfDue' },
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

export const deadlineOf = (round: TimedWords | null): number | null =>
  round?.hasTag('guess') ? round.context.deadline : null;

/** The move that pays for the words won so far, once the clock has started. */
export const payOutOf = (round: TimedWords | null): Command | null =>
  round?.status === 'active' && !round.hasTag('ready') ? { type: 'end-round' } : null;
