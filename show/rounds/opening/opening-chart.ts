import { assign, setup } from 'xstate';
import { asData, cue, cueAsData } from '../../engine/chart.ts';
import { MATERIAL } from '../../games/material.ts';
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

interface Context extends OpeningInput {
  card: Item | null;
  cluesRead: number;
  lockedOut: Seat[];
  buzzed: Seat | null;
}

type Event =
  | { type: 'next' | 'toss-up' | 'right' | 'wrong' | 'spareAll' }
  | { type: 'first'; team: Team }
  | { type: 'buzzed'; seat: Seat }
  | { type: 'dealt'; card: Item };

export const racers = ({ lockedOut }: Pick<Context, 'lockedOut'>): Seat[] =>
  [CONTESTANT.a, CONTESTANT.b].filter((seat) => !lockedOut.includes(seat));

const nextClue = [
  { guard: 'clueLeft', target: 'racing', reenter: true, actions: ['readClue', cue('clue')] },
  { target: 'unclaimed', actions: cue('round-lost') },
] as const;

/** From the titles to knowing who opens. Every game begins with it. */
export const openingChart = setup({
  types: { input: {} as OpeningInput, context: {} as Context, events: {} as Event },
  actions: {
    cue: cueAsData,
    dealCard: asData,
    takeCard: assign(({ event }) =>
      event.type === 'dealt' ? { card: event.card, cluesRead: 0, lockedOut: [], buzzed: null } : {},
    ),
    nameOpener: assign(({ event }) =>
      event.type === 'first' ? { opener: event.team, tossUpDue: false } : {},
    ),
    readClue: assign(({ context }) => ({ cluesRead: context.cluesRead + 1, lockedOut: [] })),
    recognise: assign(({ event }) => (event.type === 'buzzed' ? { buzzed: event.seat } : {})),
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
    clueLeft: ({ context }) => context.cluesRead < MATERIAL.card.wordCount,
    mayBuzz: ({ context, event }) => event.type === 'buzzed' && racers(context).includes(event.seat),
    otherMayBuzz: ({ context }) => context.lockedOut.length === 0,
  },
}).createMachine({
  id: 'opening',
  context: ({ input }) => ({ ...input, card: null, cluesRead: 0, lockedOut: [], buzzed: null }),
  initial: 'welcome',
  states: {
    welcome: {
      initial: 'titles',
      on: { first: { actions: 'nameOpener' }, 'toss-up': 'tossUp' },
      states: {
        titles: { entry: cue('titles'), on: { next: 'introductions' } },
        introductions: {
          entry: cue('introduce'),
          on: {
            next: [
              { guard: 'showSeating', target: 'seating' },
              { guard: 'howToPlay', target: 'howToPlay' },
              { target: 'welcomed' },
            ],
          },
        },
        seating: { on: { next: [{ guard: 'howToPlay', target: 'howToPlay' }, { target: 'welcomed' }] } },
        howToPlay: { on: { next: 'welcomed' } },
        welcomed: { type: 'final' },
      },
      onDone: [{ guard: 'tossUpDue', target: 'tossUp' }, { target: 'settled' }],
    },
    tossUp: {
      entry: 'dealCard',
      initial: 'ready',
      on: { dealt: { actions: 'takeCard' } },
      states: {
        ready: { on: { next: nextClue[0], spareAll: { target: '#opening.tossUp', reenter: true } } },
        racing: {
          on: {
            buzzed: { guard: 'mayBuzz', target: 'answering', actions: 'recognise' },
            next: nextClue,
            spareAll: { target: '#opening.tossUp', reenter: true },
          },
        },
        answering: {
          on: {
            right: { target: 'won', actions: ['awardOpening', cue('right'), cue('reveal')] },
            wrong: [
              { guard: 'otherMayBuzz', target: 'racing', actions: ['lockOut', cue('wrong')] },
              { target: 'bothMissed', actions: ['lockOut', cue('wrong')] },
            ],
            spareAll: { target: '#opening.tossUp', reenter: true },
          },
        },
        bothMissed: { on: { next: nextClue } },
        won: { on: { next: '#opening.settled' } },
        unclaimed: { on: { next: '#opening.settled' } },
      },
    },
    settled: { type: 'final' },
  },
});
