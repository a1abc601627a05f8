import { assign, type SnapshotFrom, setup } from 'xstate';
import { cue, cueAsData, fromFinalState } from '../../../engine/chart.ts';
import type { Item } from '../../../wire/material.ts';
import { pairs } from '../../../wire/seating.ts';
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

/** p1 and p3 give on the first card, and teammates trade roles after each. */
export const cardPairs = (number: number) => pairs(number % 2 === 1, false);

/** A giver gives to the other team's guesser. */
export function turnOf({ pairs }: Context, giving: Team): Turn {
  return { giver: pairs[giving].giver, guesser: pairs[otherTeam(giving)].guesser };
}

const givenAway = { target: 'won', actions: cue('illegal') } as const;

export const cardChart = setup({
  types: {
    input: {} as Input,
    context: {} as Context,
    events: {} as Event,
    output: {} as { winner: Team | null },
    tags: {} as 'pick' | 'guess',
  },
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
  output: ({ event }) => fromFinalState(event),
  initial: 'picking',
  states: {
    picking: {
      description: "A giver picks a clue for the other team's guesser.",
      tags: 'pick',
      on: {
        pick: { guard: 'unused', target: 'guessing', actions: ['giveClue', cue('clue')] },
        illegal: givenAway,
      },
    },
    guessing: {
      tags: 'guess',
      on: {
        right: { target: 'won', actions: cue('right') },
        wrong: [
          { guard: 'clueLeft', target: 'picking', actions: ['changeGiver', cue('wrong')] },
          { target: 'nobodyWon', actions: cue('wrong') },
        ],
        illegal: givenAway,
      },
    },
    won: {
      description: 'Guessed or given away, it goes to the team that was not giving.',
      type: 'final',
      entry: cue('round-win'),
      output: ({ context }) => ({ winner: otherTeam(context.giving) }),
    },
    nobodyWon: { type: 'final', entry: cue('round-lost'), output: { winner: null } },
  },
});

export type Card = SnapshotFrom<typeof cardChart>;
