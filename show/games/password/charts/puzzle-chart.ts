import { assign, setup } from 'xstate';
import { cue, cueAsData, fromFinalState } from '../../../engine/chart.ts';
import {
  type ClueCount,
  freshClues,
  isLastClue,
  withClueGiven,
  withClueRuled,
} from '../../../rounds/clue-count.ts';
import type { Item } from '../../../wire/material.ts';
import {
  type ByTeam,
  type IllegalKind,
  otherTeam,
  type Seat,
  type Team,
  type Turn,
} from '../../../wire/terms.ts';
import type { PasswordRules } from '../rules.ts';

interface Input {
  rules: PasswordRules;
  puzzle: Item;
  pairs: ByTeam<Turn>;
  /** Opens the next password, or chooses whether to. */
  opener: Team;
}

interface Context extends Input, ClueCount {
  /** Who guessed each finished password. */
  board: (Team | null)[];
  /** The team whose turn it is. */
  team: Team;
  /** Who is trying the puzzle. */
  solver: Seat | null;
}

type Event =
  | { type: 'next' | 'right' | 'wrong' | 'close' | 'clue' | 'pass' | 'play' | 'spareWord' | 'unbuzz' }
  | { type: 'illegal'; kind?: IllegalKind }
  | { type: 'buzzed'; seat: Seat };

export interface PuzzleOutput {
  solvedBy: Team | null;
}

type PuzzleTag = 'option' | 'guess' | 'between' | 'solve' | 'buzz' | 'buzzed';

export const stealers = ({ pairs, team }: Context): Seat[] => [pairs[team].guesser, pairs[team].giver];

/** One team's turn on a password. A miss hands it to `next`. */
const turn = (next: string) => {
  const miss = (ruling: 'wrong' | 'illegal') =>
    [
      { guard: 'turnLeft', target: next, actions: ['useClue', 'changeTeam', cue(ruling)] },
      { target: '#puzzle.unguessed', actions: ['useClue', cue(ruling)] },
    ] as const;
  return {
    on: {
      wrong: miss('wrong'),
      illegal: [
        {
          guard: 'losesPassword',
          target: '#puzzle.guessed',
          actions: ['useClue', 'changeTeam', cue('illegal')],
        },
        ...miss('illegal'),
      ],
    },
  } as const;
};

const moreThan = (tries: number) => ({ type: 'moreTriesThan', params: tries }) as const;
const wrongThen = (target: string) => ({ target, actions: cue('wrong') }) as const;
const solved = { target: '#puzzle.solved', actions: cue('right') } as const;
const spareWord = { guard: 'hasSpare', target: 'newPassword', actions: 'useSpare' } as const;

export const puzzleChart = setup({
  types: {
    input: {} as Input,
    context: {} as Context,
    events: {} as Event,
    output: {} as PuzzleOutput,
    tags: {} as PuzzleTag,
  },
  actions: {
    cue: cueAsData,
    startPassword: assign(({ context }) => ({
      ...freshClues(2 * context.rules.turns),
      team: context.opener,
      solver: null,
    })),
    handOver: assign(({ context }) => ({
      opener: otherTeam(context.opener),
      team: otherTeam(context.opener),
    })),
    giveClue: assign(({ context }) => withClueGiven(context)),
    useClue: assign(({ context }) => withClueRuled(context)),
    allowAnotherGuess: assign({ closeUsed: true }),
    changeTeam: assign({ team: ({ context }) => otherTeam(context.team) }),
    postGuessed: assign(({ context: { board, team, rules } }) => ({
      board: [...board, team],
      opener: rules.opening === 'loser-chooses' ? otherTeam(team) : team,
    })),
    postUnguessed: assign({ board: ({ context }) => [...context.board, null] }),
    guesserTries: assign({ solver: ({ context }) => context.pairs[context.team].guesser }),
    giverTries: assign({ solver: ({ context }) => context.pairs[context.team].giver }),
    recognise: assign({ solver: ({ event }) => (event.type === 'buzzed' ? event.seat : null) }),
    useSpare: assign(({ context: { puzzle, board } }) => {
      const [spare = '', ...spares] = puzzle.spares ?? [];
      return { puzzle: { ...puzzle, words: puzzle.words.with(board.length, spare), spares } };
    }),
  },
  guards: {
    passOrPlay: ({ context }) => context.rules.opening !== 'winner',
    turnLeft: ({ context }) => !isLastClue(context),
    firstClose: ({ context }) => !context.closeUsed,
    losesPassword: ({ context, event }) =>
      event.type === 'illegal' && context.rules[`penalty-${event.kind ?? 'other'}`] === 'password',
    boardFull: ({ context }) => context.board.length === context.puzzle.words.length,
    moreTriesThan: ({ context }, tries: number) => context.rules.lastTries > tries,
    stealRace: ({ context }) => context.rules.stealRace,
    mayBuzz: ({ context, event }) => event.type === 'buzzed' && stealers(context).includes(event.seat),
    hasSpare: ({ context }) => Boolean(context.puzzle.spares?.length),
  },
}).createMachine({
  id: 'puzzle',
  context: ({ input }) => ({ ...input, ...freshClues(0), board: [], team: 'a', solver: null }),
  output: ({ event }) => fromFinalState(event),
  initial: 'newPassword',
  states: {
    newPassword: {
      entry: ['startPassword', cue('password')],
      always: [{ guard: 'passOrPlay', target: 'option' }, { target: 'password' }],
    },
    option: {
      description: 'The giver gives the first clue, or hands it to the other team.',
      tags: 'option',
      on: { play: 'password', pass: { target: 'password', actions: ['handOver', cue('pass')] }, spareWord },
    },
    password: {
      description: 'The teams take turns: one clue, one guess.',
      tags: 'guess',
      initial: 'openersTurn',
      on: {
        clue: { actions: ['giveClue', cue('clue')] },
        close: { guard: 'firstClose', actions: ['allowAnotherGuess', cue('close')] },
        right: { target: 'guessed', actions: ['useClue', cue('right')] },
        spareWord,
      },
      states: { openersTurn: turn('othersTurn'), othersTurn: turn('openersTurn') },
    },
    guessed: {
      entry: ['postGuessed', cue('reveal')],
      always: [{ guard: 'boardFull', target: 'lastTries' }, { target: 'oneTry' }],
    },
    unguessed: {
      description: 'The word goes up, and nobody tries the puzzle.',
      tags: 'between',
      entry: ['postUnguessed', cue('reveal')],
      always: { guard: 'boardFull', target: 'dead' },
      on: { next: 'newPassword' },
    },
    oneTry: {
      description: 'Whoever got the password tries the puzzle.',
      tags: 'solve',
      entry: 'guesserTries',
      on: { right: solved, wrong: wrongThen('newPassword') },
    },
    lastTries: {
      description: 'After the fifth password, up to four people try.',
      initial: 'guesser',
      states: {
        guesser: {
          tags: 'solve',
          entry: 'guesserTries',
          on: {
            right: solved,
            wrong: [{ guard: moreThan(1), ...wrongThen('partner') }, wrongThen('#puzzle.dead')],
          },
        },
        partner: {
          tags: 'solve',
          entry: 'giverTries',
          on: {
            right: solved,
            wrong: [
              { guard: 'stealRace', target: 'stealRace', actions: [cue('wrong'), 'changeTeam'] },
              { guard: moreThan(2), ...wrongThen('otherGuesser') },
              wrongThen('#puzzle.dead'),
            ],
          },
        },
        otherGuesser: {
          tags: 'solve',
          entry: ['changeTeam', 'guesserTries'],
          on: {
            right: solved,
            wrong: [{ guard: moreThan(3), ...wrongThen('otherGiver') }, wrongThen('#puzzle.dead')],
          },
        },
        otherGiver: {
          tags: 'solve',
          entry: 'giverTries',
          on: { right: solved, wrong: wrongThen('#puzzle.dead') },
        },
        stealRace: {
          tags: 'buzz',
          entry: 'recognise',
          on: { buzzed: { guard: 'mayBuzz', target: 'stealer', actions: 'recognise' }, next: '#puzzle.dead' },
        },
        stealer: {
          tags: ['solve', 'buzzed'],
          on: { right: solved, wrong: wrongThen('#puzzle.dead'), unbuzz: 'stealRace' },
        },
      },
    },
    solved: { type: 'final', entry: cue('round-win'), output: ({ context }) => ({ solvedBy: context.team }) },
    dead: { type: 'final', entry: cue('round-lost'), output: { solvedBy: null } },
  },
});
