import { assertEvent, assign, emit, setup } from 'xstate';
import { cue, cueAsData, fromFinalState } from '../../../engine/chart.ts';
import type { OpeningOutput } from '../../../rounds/opening/opening-chart.ts';
import type { TimedWordsOutput } from '../../../rounds/timed-words/timed-words-chart.ts';
import type { ByTeam, Team } from '../../../wire/terms.ts';
import type { PasswordRules } from '../rules.ts';
import type { PuzzleOutput } from './puzzle-chart.ts';

/** How the money ladder stands. */
export interface Standing {
  round: number;
  winner: Team | null;
}

interface Context extends Standing {
  rules: PasswordRules;
  /** Who won the latest round, if anyone did. */
  roundWinner: Team | null;
  cashwordPlayed: boolean;
  swapped: boolean;
}

type Score = Partial<ByTeam<number>> | undefined;

type Event =
  | { type: 'next' | 'spareAll' | 'skip-cashword' | 'abandon' }
  | { type: 'correct'; score?: Score }
  | { type: 'opening.done'; output: OpeningOutput }
  | { type: 'puzzle.done'; output: PuzzleOutput }
  | { type: 'cashword.done'; output: { won: boolean } }
  | { type: 'alphabetics.done'; output: TimedWordsOutput }
  | ({ type: 'ladderMoved' } & Standing);

type Effect =
  | { type: 'dealPuzzle' | 'dealCashword' | 'dealAlphabetics' | 'payRound' | 'climb' | 'crown' }
  | ({ type: 'takeOpener' } & OpeningOutput)
  | { type: 'payCashword'; won: boolean }
  | ({ type: 'payAlphabetics' } & TimedWordsOutput)
  | { type: 'rescore'; score: Score };

/** A round's id, or a beat between rounds. In a `bonus` state one team alone plays. */
type Tag =
  'opening' | 'puzzle' | 'cashword' | 'alphabetics' | 'ladder' | 'swap' | 'winner' | 'how-to-play' | 'bonus';

const reached = (round: number, after: number | null) => after !== null && round >= after;
const rescore = { guard: 'changesScore', actions: 'rescore' } as const;

/** The order of a game. What it emits is carried out in `step.ts`. */
export const gameChart = setup({
  types: {
    input: {} as { rules: PasswordRules },
    context: {} as Context,
    events: {} as Event,
    emitted: {} as Effect,
    tags: {} as Tag,
    output: {} as { outcome: 'finished' | 'abandoned' },
  },
  actions: {
    cue: cueAsData,
    takeOpener: emit(({ event }) => {
      assertEvent(event, 'opening.done');
      return { type: 'takeOpener', ...event.output };
    }),
    dealPuzzle: emit({ type: 'dealPuzzle' }),
    dealCashword: emit({ type: 'dealCashword' }),
    dealAlphabetics: emit({ type: 'dealAlphabetics' }),
    payRound: emit({ type: 'payRound' }),
    payCashword: emit(({ event }) => {
      assertEvent(event, 'cashword.done');
      return { type: 'payCashword', ...event.output };
    }),
    payAlphabetics: emit(({ event }) => {
      assertEvent(event, 'alphabetics.done');
      return { type: 'payAlphabetics', ...event.output };
    }),
    climb: emit({ type: 'climb' }),
    rescore: emit(({ event }) => {
      assertEvent(event, 'correct');
      return { type: 'rescore', score: event.score };
    }),
    crown: emit({ type: 'crown' }),
    noteRound: assign({
      roundWinner: ({ event }) => (event.type === 'puzzle.done' ? event.output.solvedBy : null),
    }),
    noteLadder: assign(({ event }) =>
      event.type === 'ladderMoved' ? { round: event.round, winner: event.winner } : {},
    ),
    noteCashword: assign({ cashwordPlayed: true }),
    swapPartners: assign({ swapped: true }),
  },
  guards: {
    solved: ({ event }) => event.type === 'puzzle.done' && event.output.solvedBy !== null,
    changesScore: ({ event }) => event.type === 'correct' && event.score !== undefined,
    replaysRound: ({ context }) => context.rules.deadPuzzle === 'same-round',
    howToPlay: ({ context }) => context.rules.howToPlay,
    gameWon: ({ context }) => context.winner !== null,
    bonusDue: ({ context }) => context.rules.alphabetics,
    explainsBonus: ({ context: { rules } }) => rules.alphabetics && rules.howToPlay,
    nothingFollows: ({ context: { rules } }) => !rules.alphabetics && !rules.champions,
    winUndone: ({ context }) => context.winner === null,
    cashwordDue: ({ context: { round, rules, roundWinner, cashwordPlayed } }) =>
      !cashwordPlayed && roundWinner !== null && reached(round, rules.cashwordAfter),
    swapDue: ({ context }) => !context.swapped && reached(context.round, context.rules.swapAfter),
  },
}).createMachine({
  id: 'password-game',
  context: ({ input }) => ({
    ...input,
    round: 1,
    winner: null,
    roundWinner: null,
    cashwordPlayed: false,
    swapped: false,
  }),
  output: ({ event }) => fromFinalState(event),
  initial: 'opening',
  on: { ladderMoved: { actions: 'noteLadder' }, abandon: { target: '.abandoned', actions: 'crown' } },
  states: {
    opening: { tags: 'opening', on: { 'opening.done': { target: 'ladder', actions: 'takeOpener' } } },
    ladder: {
      description: 'Shows what the next round pays.',
      tags: 'ladder',
      entry: cue('ladder'),
      always: { guard: 'gameWon', target: 'winner' },
      on: { next: 'puzzle', correct: rescore },
    },
    puzzle: {
      description: 'Solving it wins the round.',
      tags: 'puzzle',
      initial: 'playing',
      on: { correct: rescore },
      states: {
        playing: {
          entry: 'dealPuzzle',
          always: { guard: 'gameWon', target: '#password-game.winner' },
          on: {
            'puzzle.done': [
              { guard: 'solved', target: 'solved', actions: ['noteRound', 'payRound'] },
              { target: 'dead', actions: 'noteRound' },
            ],
            spareAll: { target: 'playing', reenter: true },
          },
        },
        solved: { on: { next: '#password-game.betweenRounds' } },
        dead: {
          on: {
            next: [
              { guard: 'gameWon', target: '#password-game.winner' },
              { guard: 'replaysRound', target: 'playing' },
              { target: '#password-game.betweenRounds', actions: 'payRound' },
            ],
          },
        },
      },
    },
    betweenRounds: {
      always: [
        { guard: 'cashwordDue', target: 'cashword' },
        { guard: 'gameWon', target: 'winner' },
        { guard: 'swapDue', target: 'swap' },
        { target: 'ladder', actions: 'climb' },
      ],
    },
    cashword: {
      description: "The round's winners play for the pot.",
      tags: ['cashword', 'bonus'],
      entry: 'noteCashword',
      initial: 'entering',
      on: { correct: rescore },
      states: {
        entering: { always: [{ guard: 'howToPlay', target: 'howToPlay' }, { target: 'playing' }] },
        howToPlay: {
          tags: 'how-to-play',
          on: { next: 'playing', 'skip-cashword': '#password-game.betweenRounds' },
        },
        playing: {
          entry: 'dealCashword',
          on: {
            'cashword.done': { target: 'result', actions: 'payCashword' },
            spareAll: { target: 'playing', reenter: true },
            'skip-cashword': '#password-game.betweenRounds',
          },
        },
        result: { on: { next: '#password-game.betweenRounds' } },
      },
    },
    swap: {
      tags: 'swap',
      entry: ['swapPartners', cue('swap')],
      on: { next: 'betweenRounds', correct: rescore },
    },
    winner: {
      tags: ['winner', 'bonus'],
      initial: 'announced',
      always: [
        { guard: 'winUndone', target: 'betweenRounds' },
        { guard: 'nothingFollows', target: 'over' },
      ],
      on: { correct: rescore },
      states: {
        announced: {
          entry: cue('game-win'),
          on: {
            next: [
              { guard: 'explainsBonus', target: 'howToPlay' },
              { guard: 'bonusDue', target: '#password-game.alphabetics' },
              { target: '#password-game.over', actions: ['crown', cue('champion')] },
            ],
          },
        },
        howToPlay: { tags: 'how-to-play', on: { next: '#password-game.alphabetics' } },
      },
    },
    alphabetics: {
      description: 'The winner plays for the jackpot.',
      tags: ['alphabetics', 'bonus'],
      initial: 'playing',
      states: {
        playing: {
          entry: 'dealAlphabetics',
          on: {
            'alphabetics.done': { target: 'result', actions: 'payAlphabetics' },
            spareAll: { target: 'playing', reenter: true },
          },
        },
        result: { on: { next: { target: '#password-game.over', actions: ['crown', cue('champion')] } } },
      },
    },
    over: { type: 'final', output: { outcome: 'finished' } },
    abandoned: { type: 'final', output: { outcome: 'abandoned' } },
  },
});
