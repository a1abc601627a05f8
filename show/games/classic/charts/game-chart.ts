import { assign, emit, setup } from 'xstate';
import { type Charts, cue, cueAsData, fromFinalState } from '../../../engine/chart.ts';
import type { TimedWordsOutput } from '../../../rounds/timed-words/timed-words-chart.ts';
import { type ByTeam, otherTeam, TEAMS, type Team } from '../../../wire/terms.ts';
import type { ClassicRules } from '../rules.ts';
import type { WordOutput } from './word-chart.ts';

interface Context {
  rules: ClassicRules;
  /** The number of the word, from 1. */
  number: number;
  opener: Team;
  /** Who got the latest word that is over. */
  guessedBy: Team | null;
  score: ByTeam<number>;
  winner: Team | null;
  lightningWins: number;
}

type Event =
  | { type: 'next' | 'spareAll' | 'abandon' }
  | { type: 'correct'; score?: Partial<ByTeam<number>> }
  | { type: 'opening.done'; output: { opener: Team } }
  | { type: 'word.done'; output: WordOutput }
  | { type: 'lightning.done'; output: TimedWordsOutput };

/** The team that is behind. If they are level, the one that did not get the last word, or else did not open it. */
export function nextOpener({ score, guessedBy, opener }: Context): Team {
  if (score.a !== score.b) return score.a < score.b ? 'a' : 'b';
  return otherTeam(guessedBy ?? opener);
}

const atGoal = ({ goal }: ClassicRules, score: ByTeam<number>) => TEAMS.filter((team) => score[team] >= goal);

function withScore({ rules, score: old }: Context, change: Partial<ByTeam<number>> = {}) {
  const score = { ...old, ...change };
  return { score, winner: atGoal(rules, score)[0] ?? null };
}

const ifWon = [
  { guard: 'lightningDue', target: '#classic-game.winner', actions: cue('game-win') },
  { guard: 'gameWon', target: '#classic-game.over', actions: cue('game-win') },
] as const;

export const gameChart = setup({
  types: {
    input: {} as { rules: ClassicRules },
    context: {} as Context,
    events: {} as Event,
    emitted: {} as { type: 'dealWord' } | { type: 'dealLightning' },
    tags: {} as 'opening' | 'word' | 'winner' | 'how-to-play' | 'lightning',
    output: {} as { outcome: 'finished' | 'abandoned' },
  },
  actions: {
    cue: cueAsData,
    dealWord: emit({ type: 'dealWord' }),
    dealLightning: emit({ type: 'dealLightning' }),
    noteOpener: assign(({ event }) => (event.type === 'opening.done' ? event.output : {})),
    addPoints: assign(({ context, event }) => {
      if (event.type !== 'word.done') return {};
      const { winner, points } = event.output;
      return {
        guessedBy: winner,
        ...(winner && withScore(context, { [winner]: context.score[winner] + points })),
      };
    }),
    nextWord: assign(({ context }) => ({ number: context.number + 1, opener: nextOpener(context) })),
    rescore: assign(({ context, event }) =>
      event.type === 'correct' ? withScore(context, event.score) : {},
    ),
    payLightning: assign(({ context, event }) =>
      event.type === 'lightning.done' ? { lightningWins: event.output.right * context.rules.perWord } : {},
    ),
  },
  guards: {
    gameWon: ({ context }) => context.winner !== null,
    lightningDue: ({ context }) => context.winner !== null && context.rules.lightning,
    howToPlay: ({ context }) => context.rules.howToPlay,
    possibleScore: ({ context: { rules, score }, event }) =>
      event.type === 'correct' && !!event.score && atGoal(rules, { ...score, ...event.score }).length < 2,
  },
}).createMachine({
  id: 'classic-game',
  context: ({ input }) => ({
    ...input,
    number: 1,
    opener: 'a',
    guessedBy: null,
    score: { a: 0, b: 0 },
    winner: null,
    lightningWins: 0,
  }),
  output: ({ event }) => fromFinalState(event),
  initial: 'opening',
  on: { abandon: '.abandoned' },
  states: {
    opening: { tags: 'opening', on: { 'opening.done': { target: 'word', actions: 'noteOpener' } } },
    word: {
      description: 'Roles change with every word, and the team that is behind opens.',
      tags: 'word',
      initial: 'playing',
      on: { correct: { guard: 'possibleScore', actions: 'rescore' } },
      states: {
        playing: {
          entry: 'dealWord',
          always: ifWon,
          on: {
            'word.done': { target: 'result', actions: 'addPoints' },
            spareAll: { target: 'playing', reenter: true },
          },
        },
        result: { on: { next: [...ifWon, { target: 'playing', actions: 'nextWord' }] } },
      },
    },
    winner: {
      tags: 'winner',
      on: { next: [{ guard: 'howToPlay', target: 'howToPlay' }, { target: 'lightning' }] },
    },
    howToPlay: { tags: 'how-to-play', on: { next: 'lightning' } },
    lightning: {
      description: "The winner's panelist gives, against the clock.",
      tags: 'lightning',
      initial: 'playing',
      states: {
        playing: {
          entry: 'dealLightning',
          on: { 'lightning.done': { target: 'result', actions: 'payLightning' } },
        },
        result: { on: { next: { target: '#classic-game.over', actions: cue('champion') } } },
      },
    },
    over: { type: 'final', output: { outcome: 'finished' } },
    abandoned: { type: 'final', output: { outcome: 'abandoned' } },
  },
});

export type ClassicState = Charts<typeof gameChart>;
