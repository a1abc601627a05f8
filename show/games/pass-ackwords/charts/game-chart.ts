import { assign, emit, setup } from 'xstate';
import { type Charts, cue, cueAsData, fromFinalState } from '../../../engine/chart.ts';
import { type ByTeam, otherTeam, TEAMS, type Team } from '../../../wire/terms.ts';
import type { PassAckwordsRules } from '../rules.ts';

interface Context {
  rules: PassAckwordsRules;
  /** The number of the card, from 1. */
  card: number;
  opener: Team;
  score: ByTeam<number>;
}

type Event =
  | { type: 'next' | 'spareAll' | 'abandon' }
  | { type: 'correct'; score?: Partial<ByTeam<number>> }
  | { type: 'opening.done'; output: { opener: Team } }
  | { type: 'card.done'; output: { winner: Team | null } };

export const winnerOf = ({ score, rules }: Context): Team | null =>
  TEAMS.find((team) => score[team] >= rules.goal) ?? null;

export const gameChart = setup({
  types: {
    input: {} as { rules: PassAckwordsRules },
    context: {} as Context,
    events: {} as Event,
    emitted: {} as { type: 'dealCard' },
    tags: {} as 'opening' | 'card',
    output: {} as { outcome: 'finished' | 'abandoned' },
  },
  actions: {
    cue: cueAsData,
    dealCard: emit({ type: 'dealCard' }),
    noteOpener: assign(({ event }) => (event.type === 'opening.done' ? event.output : {})),
    countCard: assign(({ context: { score, opener }, event }) => {
      const winner = event.type === 'card.done' ? event.output.winner : null;
      return {
        opener: otherTeam(winner ?? opener),
        score: winner ? { ...score, [winner]: score[winner] + 1 } : score,
      };
    }),
    turnCard: assign({ card: ({ context }) => context.card + 1 }),
    rescore: assign(({ context, event }) =>
      event.type === 'correct' ? { score: { ...context.score, ...event.score } } : {},
    ),
  },
  guards: {
    gameWon: ({ context }) => winnerOf(context) !== null,
    possibleScore: ({ context: { score, rules }, event }) => {
      if (event.type !== 'correct' || !event.score) return false;
      const { a, b } = { ...score, ...event.score };
      return Math.min(a, b) < rules.goal && Math.max(a, b) <= rules.goal;
    },
  },
}).createMachine({
  id: 'pass-ackwords-game',
  context: ({ input }) => ({ ...input, card: 1, opener: 'a', score: { a: 0, b: 0 } }),
  output: ({ event }) => fromFinalState(event),
  initial: 'opening',
  on: { abandon: '.abandoned' },
  states: {
    opening: { tags: 'opening', on: { 'opening.done': { target: 'card', actions: 'noteOpener' } } },
    card: {
      description: 'The team that lost the last card opens.',
      tags: 'card',
      initial: 'playing',
      on: { correct: { guard: 'possibleScore', actions: 'rescore' } },
      states: {
        playing: {
          entry: 'dealCard',
          always: { guard: 'gameWon', target: '#pass-ackwords-game.over' },
          on: {
            'card.done': { target: 'result', actions: 'countCard' },
            spareAll: { target: 'playing', reenter: true },
          },
        },
        result: {
          on: {
            next: [
              { guard: 'gameWon', target: '#pass-ackwords-game.over' },
              { target: 'playing', actions: 'turnCard' },
            ],
          },
        },
      },
    },
    over: { type: 'final', entry: cue('game-win'), output: { outcome: 'finished' } },
    abandoned: { type: 'final', output: { outcome: 'abandoned' } },
  },
});

export type PassAckwordsState = Charts<typeof gameChart>;
