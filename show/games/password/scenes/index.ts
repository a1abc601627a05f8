import type { SceneSet } from '../../../stage/scenes/registry.ts';
import type { PasswordScene } from '../scene.ts';
import { alphabetics } from './alphabetics.ts';
import { cashword } from './cashword.ts';
import { champion } from './champion.ts';
import { ladder, POT_NAMES } from './ladder.ts';
import { messages } from './messages.ts';
import { puzzle } from './puzzle.ts';
import { swap } from './swap.ts';

export const passwordScenes: SceneSet<PasswordScene> = {
  scenes: { ladder, puzzle, swap, cashword, alphabetics, champion },
  potNames: POT_NAMES,
  homeWordLabel: messages.passwordIs(),
  sampleNames: [
    'ladder',
    'ladder-prizes',
    'puzzle',
    'puzzle-sponsored',
    'puzzle-typed',
    'puzzle-buzz',
    'puzzle-solved',
    'cashword',
    'cashword-won',
    'cashword-lost',
    'cashword-prize',
    'swap',
    'winner',
    'winner-team',
    'alphabetics',
    'alphabetics-prize',
    'alphabetics-last-seconds',
    'alphabetics-held',
    'alphabetics-finished',
    'alphabetics-last-word',
    'jackpot',
    'jackpot-prize',
    'champion',
    'champion-prizes',
  ],
  loadSamples: async () => (await import('./samples.ts')).passwordSamples,
};
