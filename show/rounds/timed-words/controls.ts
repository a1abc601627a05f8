import type { Controls } from '../../engine/game.ts';

/** `round` is the game's name for the round. */
export const timedWordsControls = (round: string): Controls => ({
  commands: {
    'spend-clue': {
      log: () => 'Counted a clue that got no guess',
      only: `it works only in ${round}, while there are clues left to count`,
    },
    'in-time': {
      log: () => 'That guess was in time',
      only: `it works only straight after the ${round} clock has run out`,
    },
    'end-round': { log: () => 'The host ended the round' },
  },
  keys: {
    'in-time': { cap: 'T', codes: ['KeyT'], command: { type: 'in-time' } },
    'spend-clue': { cap: 'K', codes: ['KeyK'], command: { type: 'spend-clue' } },
    'end-round': { cap: '⇧E', codes: ['Shift+KeyE'], command: { type: 'end-round' } },
  },
});
