import { assign, setup } from 'xstate';
import { cue, cueAsData, fromFinalState } from '../../../engine/chart.ts';
import {
  type ClueCount,
  freshClues,
  isLastClue,
  withClueGiven,
  withClueRuled,
} from '../../../rounds/clue-count.ts';

interface Input {
  word: string;
  clues: number;
}

export const cashwordChart = setup({
  types: {
    input: {} as Input,
    context: {} as Input & ClueCount,
    events: {} as { type: 'next' | 'right' | 'wrong' | 'close' | 'clue' | 'illegal' },
    output: {} as { won: boolean },
    tags: {} as 'ready' | 'guess',
  },
  actions: {
    cue: cueAsData,
    countOutClues: assign(({ context }) => freshClues(context.clues)),
    giveClue: assign(({ context }) => withClueGiven(context)),
    useClue: assign(({ context }) => withClueRuled(context)),
    allowAnotherGuess: assign({ closeUsed: true }),
  },
  guards: {
    lastClue: ({ context }) => isLastClue(context),
    firstClose: ({ context }) => !context.closeUsed,
  },
}).createMachine({
  id: 'cashword',
  context: ({ input }) => ({ ...input, ...freshClues(0) }),
  output: ({ event }) => fromFinalState(event),
  initial: 'ready',
  states: {
    ready: {
      tags: 'ready',
      entry: ['countOutClues', cue('pot')],
      on: { next: { target: 'playing', actions: cue('password') } },
    },
    playing: {
      description: 'One guess after each clue. An illegal clue loses.',
      tags: 'guess',
      on: {
        clue: { actions: ['giveClue', cue('clue')] },
        close: { guard: 'firstClose', actions: ['allowAnotherGuess', cue('close')] },
        right: { target: 'won', actions: ['useClue', cue('right')] },
        wrong: [
          { guard: 'lastClue', target: 'lost', actions: ['useClue', cue('wrong')] },
          { actions: ['useClue', cue('wrong')] },
        ],
        illegal: { target: 'lost', actions: ['useClue', cue('illegal')] },
      },
    },
    won: { type: 'final', entry: cue('pot-win'), output: { won: true } },
    lost: { type: 'final', entry: cue('round-lost'), output: { won: false } },
  },
});
