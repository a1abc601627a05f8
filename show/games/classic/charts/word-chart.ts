import { assign, type SnapshotFrom, setup } from 'xstate';
import { cue, cueAsData, fromFinalState } from '../../../engine/chart.ts';
import type { Item } from '../../../wire/material.ts';
import { type IllegalKind, otherTeam, type Team } from '../../../wire/terms.ts';
import { type ClassicRules, turnsIn, valueAfter } from '../rules.ts';

interface Input {
  rules: ClassicRules;
  word: Item;
  opener: Team;
}

interface Context extends Input {
  turnsUsed: number;
  /** This clue has had its one free extra guess. */
  closeUsed: boolean;
}

export interface WordOutput {
  winner: Team | null;
  points: number;
}

type Event = { type: 'right' | 'wrong' | 'close' | 'clue' } | { type: 'illegal'; kind?: IllegalKind };

export const teamOnTurn = (opener: Team, turn: number): Team => (turn % 2 ? otherTeam(opener) : opener);

export const teamUp = ({ opener, turnsUsed }: Context): Team => teamOnTurn(opener, turnsUsed);

const NO_SCORE: WordOutput = { winner: null, points: 0 };

const useTurn = (ruling: 'wrong' | 'illegal') =>
  [
    { guard: 'turnLeft', actions: ['nextTurn', cue(ruling)] },
    { target: 'unguessed', actions: cue(ruling) },
  ] as const;

export const wordChart = setup({
  types: {
    input: {} as Input,
    context: {} as Context,
    events: {} as Event,
    output: {} as WordOutput,
    tags: {} as 'guess' | 'given-away',
  },
  actions: {
    cue: cueAsData,
    nextTurn: assign(({ context }) => ({ turnsUsed: context.turnsUsed + 1, closeUsed: false })),
    allowAnotherGuess: assign({ closeUsed: true }),
  },
  guards: {
    turnLeft: ({ context }) => context.turnsUsed + 1 < turnsIn(context.rules),
    firstClose: ({ context }) => !context.closeUsed,
    giveaway: ({ event }) => event.type === 'illegal' && event.kind === 'giveaway',
  },
}).createMachine({
  id: 'word',
  context: ({ input }) => ({ ...input, turnsUsed: 0, closeUsed: false }),
  output: ({ event }) => fromFinalState(event),
  initial: 'playing',
  states: {
    playing: {
      description: 'The teams take turns, with one clue and one guess each. Every turn lowers the value.',
      tags: 'guess',
      entry: cue('password'),
      on: {
        clue: { actions: cue('clue') },
        close: { guard: 'firstClose', actions: ['allowAnotherGuess', cue('close')] },
        right: { target: 'guessed', actions: cue('right') },
        wrong: useTurn('wrong'),
        illegal: [{ guard: 'giveaway', target: 'givenAway', actions: cue('illegal') }, ...useTurn('illegal')],
      },
    },
    guessed: {
      type: 'final',
      entry: cue('round-win'),
      output: ({ context }) => ({
        winner: teamUp(context),
        points: valueAfter(context.rules, context.turnsUsed),
      }),
    },
    unguessed: { type: 'final', entry: cue('round-lost'), output: NO_SCORE },
    givenAway: {
      description: 'Nobody scores.',
      tags: 'given-away',
      type: 'final',
      entry: cue('round-lost'),
      output: NO_SCORE,
    },
  },
});

export type Word = SnapshotFrom<typeof wordChart>;
