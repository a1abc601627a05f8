import { assign, emit, setup } from 'xstate';
import { cue, cueAsData, type Deal } from '../../engine/chart.ts';
import type { Item } from '../../wire/material.ts';
import { CONTESTANT, teamOf } from '../../wire/seating.ts';
import type { Seat, Team } from '../../wire/terms.ts';

export interface OpeningInput {
  opener: Team;
  /** The rules want a toss-up, and the host has not named a team. */
  tossUpDue: boolean;
  showSeating: boolean;
  howToPlay: boolean;
}

export interface OpeningOutput {
  opener: Team;
}

type OpeningTag = 'titles' | 'introductions' | 'seating' | 'toss-up' | 'buzz' | 'guess' | 'won' | 'revealed';

interface Context extends OpeningInput {
  card: Item | null;
  cluesRead: number;
  lockedOut: Seat[];
  buzzed: Seat | null;
}

type Event =
  | { type: 'next' | 'toss-up' | 'right' | 'wrong' | 'unbuzz' | 'spareAll' }
  | { type: 'first'; team: Team }
  | { type: 'buzzed'; seat: Seat }
  | { type: 'dealt'; item: Item };

export const racers = ({ lockedOut }: Pick<Context, 'lockedOut'>): Seat[] =>
  [CONTESTANT.a, CONTESTANT.b].filter((seat) => !lockedOut.includes(seat));

const nextClue = [
  { guard: 'clueLeft', target: 'racing', reenter: true, actions: ['readClue', cue('clue')] },
  { target: 'unclaimed', actions: cue('round-lost') },
] as const;

/** From the titles to knowing who opens. Every game begins with it. */
export const openingChart = setup({
  types: {
    input: {} as OpeningInput,
    context: {} as Context,
    events: {} as Event,
    emitted: {} as Deal,
    output: {} as OpeningOutput,
    tags: {} as OpeningTag,
  },
  actions: {
    cue: cueAsData,
    dealCard: emit({ type: 'deal', kind: 'card' }),
    takeCard: assign(({ event }) =>
      event.type === 'dealt' ? { card: event.item, cluesRead: 0, lockedOut: [], buzzed: null } : {},
    ),
    nameOpener: assign(({ event }) =>
      event.type === 'first' ? { opener: event.team, tossUpDue: false } : {},
    ),
    readClue: assign(({ context }) => ({ cluesRead: context.cluesRead + 1, lockedOut: [] })),
    recognise: assign(({ event }) => ({ buzzed: event.type === 'buzzed' ? event.seat : null })),
    lockOut: assign(({ context: { lockedOut, buzzed } }) => ({
      lockedOut: buzzed ? [...lockedOut, buzzed] : lockedOut,
      buzzed: null,
    })),
    awardOpening: assign(({ context }) => (context.buzzed ? { opener: teamOf(context.buzzed, false) } : {})),
  },
  guards: {
    showSeating: ({ context }) => context.showSeating,
    howToPlay: ({ context }) => context.howToPlay,
    tossUpDue: ({ context }) => context.tossUpDue,
    clueLeft: ({ context }) => context.cluesRead < (context.card?.words.length ?? 0),
    mayBuzz: ({ context, event }) => event.type === 'buzzed' && racers(context).includes(event.seat),
    otherMayBuzz: ({ context }) => context.lockedOut.length === 0,
  },
}).createMachine({
  id: 'opening',
  context: ({ input }) => ({ ...input, card: null, cluesRead: 0, lockedOut: [], buzzed: null }),
  output: ({ context }) => ({ opener: context.opener }),
  initial: 'welcome',
  states: {
    welcome: {
      description: 'The host may name who opens, or call a toss-up.',
      initial: 'titles',
      on: { first: { actions: 'nameOpener' }, 'toss-up': 'tossUp' },
      states: {
        titles: { tags: 'titles', entry: cue('titles'), on: { next: 'introductions' } },
        introductions: {
          tags: 'introductions',
          entry: cue('introduce'),
          on: {
            next: [
              { guard: 'showSeating', target: 'seating' },
              { guard: 'howToPlay', target: 'howToPlay' },
              { target: 'welcomed' },
            ],
          },
        },
        seating: {
          tags: 'seating',
          on: { next: [{ guard: 'howToPlay', target: 'howToPlay' }, { target: 'welcomed' }] },
        },
        howToPlay: { on: { next: 'welcomed' } },
        welcomed: { type: 'final' },
      },
      onDone: [{ guard: 'tossUpDue', target: 'tossUp' }, { target: 'settled' }],
    },
    tossUp: {
      description: "The contestants race to name a spare card's answer.",
      tags: 'toss-up',
      entry: 'dealCard',
      initial: 'ready',
      on: { dealt: { actions: 'takeCard' } },
      states: {
        ready: { on: { next: nextClue[0], spareAll: { target: '#opening.tossUp', reenter: true } } },
        racing: {
          tags: 'buzz',
          on: {
            buzzed: { guard: 'mayBuzz', target: 'answering', actions: 'recognise' },
            next: nextClue,
            spareAll: { target: '#opening.tossUp', reenter: true },
          },
        },
        answering: {
          tags: 'guess',
          on: {
            right: { target: 'won', actions: ['awardOpening', cue('right'), cue('reveal')] },
            wrong: [
              { guard: 'otherMayBuzz', target: 'racing', actions: ['lockOut', cue('wrong')] },
              { target: 'bothMissed', actions: ['lockOut', cue('wrong')] },
            ],
            unbuzz: { target: 'racing', actions: 'recognise' },
            spareAll: { target: '#opening.tossUp', reenter: true },
          },
        },
        bothMissed: { description: 'Both are locked out until the next clue.', on: { next: nextClue } },
        won: { tags: ['won', 'revealed'], on: { next: '#opening.settled' } },
        unclaimed: { description: 'The draw stands.', tags: 'revealed', on: { next: '#opening.settled' } },
      },
    },
    settled: { type: 'final' },
  },
});
