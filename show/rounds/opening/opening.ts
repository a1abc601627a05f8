import type { SnapshotFrom } from 'xstate';
import * as z from 'zod';
import { awaitingIn } from '../../engine/chart.ts';
import type { Controls } from '../../engine/game.ts';
import { CONTESTANT } from '../../wire/seating.ts';
import type { BuzzJob, GameStatus } from '../../wire/state.ts';
import { TEAMS, type Team } from '../../wire/terms.ts';
import { type openingChart, racers } from './opening-chart.ts';

export type Opening = SnapshotFrom<typeof openingChart>;

export const OPENING_CONTROLS: Controls = {
  commands: {
    first: {
      fields: { team: z.enum(TEAMS) },
      log: ({ players }, { team }) => `${players[CONTESTANT[team as Team]]}'s team is to open`,
    },
    'toss-up': {},
    unbuzz: { only: 'nobody has buzzed', log: ({ guesser }) => `${guesser}'s buzz was taken back` },
  },
  keys: { 'toss-up': { cap: 'U', codes: ['KeyU'], command: { type: 'toss-up' } } },
};

export const inTossUp = (opening: Opening | null) => opening?.hasTag('toss-up') ?? false;

/** What the opening changes in a game's status: nothing, unless a toss-up is on. */
export function openingStatus(opening: Opening): Partial<GameStatus> {
  if (!inTossUp(opening)) return {};
  const { card, cluesRead, buzzed } = opening.context;
  const awaiting = awaitingIn(opening);
  return {
    segment: 'toss-up',
    awaiting,
    turn: awaiting === 'guess' && buzzed ? { giver: buzzed, guesser: buzzed } : null,
    word: card?.answer ?? null,
    cluesLeft: card ? card.words.length - cluesRead : null,
  };
}

export function openingBuzzJob(opening: Opening): BuzzJob | null {
  const { buzzed, lockedOut } = opening.context;
  if (opening.hasTag('buzz')) return { job: 'race', seats: racers(opening.context), out: lockedOut };
  return opening.hasTag('guess') && buzzed ? { job: 'answer', seats: [buzzed] } : null;
}
