import type { Controls } from '../../engine/game.ts';

export const TIMED_WORDS_CONTROLS: Controls = {
  commands: {
    'spend-clue': {
      log: () => 'Counted a clue that got no guess',
      only: 'it works only in a timed round with a limit on clues, while some are left',
    },
    'in-time': {
      log: () => 'That guess was in time',
      only: 'it works only straight after the clock has run out',
    },
    'end-round': { log: () => 'The host ended the round' },
  },
  keys: {
    'in-time': { cap: 'T', codes: ['KeyT'], command: { type: 'in-time' } },
    'spend-clue': { cap: 'K', codes: ['KeyK'], command: { type: 'spend-clue' } },
    'end-round': { cap: '⇧E', codes: ['Shift+KeyE'], command: { type: 'end-round' } },
  },
};
