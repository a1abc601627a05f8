import { assign, setup } from 'xstate';
import { asData, cue, cueAsData } from '../../../engine/chart.ts';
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
  | { type: 'opened'; opener: Team }
  | { type: 'cardOver'; winner: Team | null };

export const winnerOf = ({ score, rules }: Context): Team | null =>
  TEAMS.find((team) => score[team] >= rules.goal) ?? null;

export const gameChart = setup({
  types: { input: {} as { rules: PassAckwordsRules }, context: {} as Context, events: {} as Event },
  actions: {
    cue: cueAsData,
    dealCard: asData,
    noteOpener: assign(({ event }) => (event.type === 'opened' ? { opener: event.opener } : {})),
    countCard: assign(({ context: { score, opener }, event }) => {
      const winner = event.type === 'cardOver' ? event.winner : null;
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
  initial: 'opening',
  on: { abandon: '.abandoned' },
  states: {
    opening: { on: { opened: { target: 'card', actions: 'noteOpener' } } },
    card: {
      initial: 'playing',
      on: { correct: { guard: 'possibleScore', actions: 'rescore' } },
      states: {
        playing: {
          entry: 'dealCard',
          always: { guard: 'gameWon', target: '#pass-ackwords-game.over' },
          on: {
            cardOver: { target: 'result', actions: 'countCard' },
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
    over: { type: 'final', entry: cue('game-win') },
    abandoned: { type: 'final' },
  },
});
