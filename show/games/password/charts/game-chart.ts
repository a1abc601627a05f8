import { assign, setup } from 'xstate';
import { asData, cue, cueAsData } from '../../../engine/chart.ts';
import type { Team } from '../../../wire/terms.ts';
import type { PasswordRules } from '../rules.ts';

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

type Event =
  | { type: 'next' | 'spareAll' | 'skip-cashword' | 'abandon' | 'roundOver' }
  | { type: 'correct'; score?: unknown }
  | { type: 'puzzleOver'; solvedBy: Team | null }
  | ({ type: 'ladderMoved' } & Standing);

const reached = (round: number, after: number | null) => after !== null && round >= after;
const rescore = { guard: 'changesScore', actions: 'rescore' } as const;

/** The order of a game. Its `deal…`, `pay…` and ladder actions are carried out by `step`. */
export const gameChart = setup({
  types: { input: {} as { rules: PasswordRules }, context: {} as Context, events: {} as Event },
  actions: {
    cue: cueAsData,
    dealPuzzle: asData,
    dealCashword: asData,
    dealAlphabetics: asData,
    payRound: asData,
    payCashword: asData,
    payAlphabetics: asData,
    climb: asData,
    rescore: asData,
    crown: asData,
    noteRound: assign({ roundWinner: ({ event }) => (event.type === 'puzzleOver' ? event.solvedBy : null) }),
    noteLadder: assign(({ event }) =>
      event.type === 'ladderMoved' ? { round: event.round, winner: event.winner } : {},
    ),
    noteCashword: assign({ cashwordPlayed: true }),
    swapPartners: assign({ swapped: true }),
  },
  guards: {
    solved: ({ event }) => event.type === 'puzzleOver' && event.solvedBy !== null,
    changesScore: ({ event }) => event.type === 'correct' && event.score !== undefined,
    replaysRound: ({ context }) => context.rules.deadPuzzle === 'same-round',
    howToPlay: ({ context }) => context.rules.howToPlay,
    gameWon: ({ context }) => context.winner !== null,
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
  initial: 'opening',
  on: { ladderMoved: { actions: 'noteLadder' }, abandon: { target: '.abandoned', actions: 'crown' } },
  states: {
    opening: { on: { roundOver: 'ladder' } },
    ladder: {
      entry: cue('ladder'),
      always: { guard: 'gameWon', target: 'winner' },
      on: { next: 'puzzle', correct: rescore },
    },
    puzzle: {
      initial: 'playing',
      on: { correct: rescore },
      states: {
        playing: {
          entry: 'dealPuzzle',
          always: { guard: 'gameWon', target: '#password-game.winner' },
          on: {
            puzzleOver: [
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
      entry: 'noteCashword',
      initial: 'entering',
      on: { correct: rescore },
      states: {
        entering: { always: [{ guard: 'howToPlay', target: 'howToPlay' }, { target: 'playing' }] },
        howToPlay: { on: { next: 'playing', 'skip-cashword': '#password-game.betweenRounds' } },
        playing: {
          entry: 'dealCashword',
          on: {
            roundOver: { target: 'result', actions: 'payCashword' },
            spareAll: { target: 'playing', reenter: true },
            'skip-cashword': '#password-game.betweenRounds',
          },
        },
        result: { on: { next: '#password-game.betweenRounds' } },
      },
    },
    swap: { entry: ['swapPartners', cue('swap')], on: { next: 'betweenRounds', correct: rescore } },
    winner: {
      initial: 'announced',
      always: { guard: 'winUndone', target: 'betweenRounds' },
      on: { correct: rescore },
      states: {
        announced: {
          entry: cue('game-win'),
          on: {
            next: [{ guard: 'howToPlay', target: 'howToPlay' }, { target: '#password-game.alphabetics' }],
          },
        },
        howToPlay: { on: { next: '#password-game.alphabetics' } },
      },
    },
    alphabetics: {
      initial: 'playing',
      states: {
        playing: {
          entry: 'dealAlphabetics',
          on: {
            roundOver: { target: 'result', actions: 'payAlphabetics' },
            spareAll: { target: 'playing', reenter: true },
          },
        },
        result: { on: { next: { target: '#password-game.over', actions: ['crown', cue('champion')] } } },
      },
    },
    over: { type: 'final' },
    abandoned: { type: 'final' },
  },
});
