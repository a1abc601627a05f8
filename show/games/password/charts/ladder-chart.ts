import { assign, setup } from 'xstate';
import type { ByTeam, Team } from '../../../wire/terms.ts';
import { rungFor } from '../rules.ts';

interface Input {
  ladder: number[];
  goal: number;
}

interface Context extends Input {
  round: number;
  score: ByTeam<number>;
  /** Who took each finished round. */
  won: (Team | null)[];
}

type Event =
  { type: 'roundOver'; winner: Team | null } | { type: 'climb' } | { type: 'rescore'; score: ByTeam<number> };

export const leader = ({ score }: Context): Team => (score.a >= score.b ? 'a' : 'b');

const atGoal = (context: Context) => context.score[leader(context)] >= context.goal;

export const ladderChart = setup({
  types: { input: {} as Input, context: {} as Context, events: {} as Event, tags: {} as 'won' },
  actions: {
    pay: assign(({ context: { score, ladder, round, won }, event }) => {
      if (event.type !== 'roundOver') return {};
      const { winner } = event;
      return {
        won: [...won, winner],
        score: winner ? { ...score, [winner]: score[winner] + rungFor(ladder, round) } : score,
      };
    }),
    climb: assign({ round: ({ context }) => context.won.length + 1 }),
    rescore: assign(({ event }) => (event.type === 'rescore' ? { score: event.score } : {})),
  },
  guards: { atGoal: ({ context }) => atGoal(context), belowGoal: ({ context }) => !atGoal(context) },
}).createMachine({
  id: 'ladder',
  context: ({ input }) => ({ ...input, round: 1, score: { a: 0, b: 0 }, won: [] }),
  initial: 'onRung',
  on: { rescore: { actions: 'rescore' } },
  states: {
    onRung: {
      description: 'A round is being played for this rung.',
      always: { guard: 'atGoal', target: 'goalReached' },
      on: { roundOver: { target: 'rungPaid', actions: 'pay' } },
    },
    rungPaid: {
      always: { guard: 'atGoal', target: 'goalReached' },
      // A round can still end here, after a score was corrected up to the goal and back.
      on: { climb: { target: 'onRung', actions: 'climb' }, roundOver: { actions: 'pay' } },
    },
    goalReached: {
      description: 'A correction can still take the leader back below it.',
      tags: 'won',
      always: { guard: 'belowGoal', target: 'rungPaid' },
    },
  },
});
