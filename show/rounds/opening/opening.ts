import type { SnapshotFrom } from 'xstate';
import { moveChart } from '../../engine/chart.ts';
import type { Move, Scope } from '../../engine/game.ts';
import type { BuzzJob, GameStatus } from '../../wire/state.ts';
import { openingChart, racers } from './opening-chart.ts';

export type Opening = SnapshotFrom<typeof openingChart>;

export function stepOpening(opening: Opening, move: Move, scope: Scope): Opening {
  const { snapshot, asks } = moveChart(openingChart, opening, move, scope);
  if (!asks.includes('dealCard')) return snapshot;
  return moveChart(openingChart, snapshot, { type: 'dealt', card: scope.draw('card') }, scope).snapshot;
}

/** What the opening changes in a game's status: nothing, unless a toss-up is on. */
export function openingStatus(opening: Opening): Partial<GameStatus> {
  if (!opening.matches('tossUp')) return {};
  const { card, cluesRead, buzzed } = opening.context;
  const answering = opening.matches({ tossUp: 'answering' });
  return {
    segment: 'toss-up',
    awaiting: answering ? 'guess' : opening.matches({ tossUp: 'racing' }) ? 'buzz' : 'next',
    turn: answering && buzzed ? { giver: buzzed, guesser: buzzed } : null,
    word: card?.answer ?? null,
    cluesLeft: card ? card.words.length - cluesRead : null,
  };
}

export function openingBuzzJob(opening: Opening): BuzzJob | null {
  return opening.matches({ tossUp: 'racing' }) ? { job: 'race', seats: racers(opening.context) } : null;
}
