import { assign, setup } from 'xstate';
import { PLAYERS } from '../../wire/buzzers.ts';

export const MOST_POINTS = 999;

export interface Tallies {
  /** In the order of the buzzers. An empty name stands for the seat's. */
  players: { name: string; tally: number }[];
}

export type QuizEvent =
  | { type: 'open' | 'close' | 'reset' }
  | { type: 'right' | 'wrong'; player: string }
  | { type: 'name'; names: string[]; tallies?: number[] }
  | { type: 'tally'; player: string; tally: number };

function rescored({ players }: Tallies, id: string, tally: (before: number) => number): Tallies {
  return {
    players: players.map((player, place) =>
      PLAYERS[place] === id ? { ...player, tally: tally(player.tally) } : player,
    ),
  };
}

/** A plain quiz: the host asks, arms and rules. The race chart knows who has buzzed. */
export const quizChart = setup({
  types: { context: {} as Tallies, events: {} as QuizEvent, tags: {} as 'on' },
  actions: {
    givePoint: assign(({ context, event }) =>
      event.type === 'right'
        ? rescored(context, event.player, (tally) => Math.min(MOST_POINTS, tally + 1))
        : {},
    ),
    setTally: assign(({ context, event }) =>
      event.type === 'tally' ? rescored(context, event.player, () => event.tally) : {},
    ),
    // Whoever leaves takes their tally with them.
    setNames: assign(({ context, event }) =>
      event.type === 'name'
        ? {
            players: event.names.map((name, place) => ({
              name,
              tally: event.tallies?.[place] ?? context.players[place]?.tally ?? 0,
            })),
          }
        : {},
    ),
    reset: assign(({ context }) => ({ players: context.players.map(({ name }) => ({ name, tally: 0 })) })),
  },
}).createMachine({
  id: 'buzz-in',
  context: { players: [] },
  initial: 'off',
  on: { name: { actions: 'setNames' }, tally: { actions: 'setTally' }, reset: { actions: 'reset' } },
  states: {
    off: { description: 'Names and tallies are kept for next time.', on: { open: 'on' } },
    on: {
      description: 'It has the stage, the rulings and undo.',
      tags: 'on',
      on: { right: { actions: 'givePoint' }, wrong: { target: 'on' }, close: 'off' },
    },
  },
});
