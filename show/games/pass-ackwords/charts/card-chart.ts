import { assign, setup } from 'xstate';
import { cue, cueAsData } from '../../../engine/chart.ts';
import type { Item } from '../../../wire/material.ts';
import { type ByTeam, otherTeam, type Team, type Turn } from '../../../wire/terms.ts';

interface Input {
  card: Item;
  pairs: ByTeam<Turn>;
  opener: Team;
}

interface Context extends Input {
  /** Places on the card, from 0, in the order given. */
  picked: number[];
  /** The team whose giver is up. */
  giving: Team;
}

type Event = { type: 'right' | 'wrong' | 'illegal' } | { type: 'pick'; clue: number };

/** A giver gives to the other team's guesser. */
export function turnOf({ pairs }: Context, giving: Team): Turn {
  return { giver: pairs[giving].giver, guesser: pairs[otherTeam(giving)].guesser };
}

const givenAway = { target: 'won', actions: cue('illegal') } as const;

export const cardChart = setup({
  types: { input: {} as Input, context: {} as Context, events: {} as Event },
  actions: {
    cue: cueAsData,
    openerGives: assign({ giving: ({ context }) => context.opener }),
    changeGiver: assign({ giving: ({ context }) => otherTeam(context.giving) }),
    giveClue: assign(({ context, event }) =>
      event.type === 'pick' ? { picked: [...context.picked, event.clue - 1] } : {},
    ),
  },
  guards: {
    unused: ({ context, event }) => event.type === 'pick' && !context.picked.includes(event.clue - 1),
    clueLeft: ({ context }) => context.picked.length < context.card.words.length,
  },
}).createMachine({
  id: 'card',
  context: ({ input }) => ({ ...input, picked: [], giving: 'a' }),
  entry: ['openerGives', cue('password')],
  initial: 'picking',
  states: {
    picking: {
      on: {
        pick: { guard: 'unused', target: 'guessing', actions: ['giveClue', cue('clue')] },
        illegal: givenAway,
      },
    },
    guessing: {
      on: {
        right: { target: 'won', actions: cue('right') },
        wrong: [
          { guard: 'clueLeft', target: 'picking', actions: ['changeGiver', cue('wrong')] },
          { target: 'nobodyWon', actions: cue('wrong') },
        ],
        illegal: givenAway,
      },
    },
    /** Guessed or given away, the card goes to the team that was not giving. */
    won: { type: 'final', entry: cue('round-win') },
    nobodyWon: { type: 'final', entry: cue('round-lost') },
  },
});
