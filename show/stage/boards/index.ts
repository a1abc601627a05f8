import type { BoardScene } from '../../wire/boards.ts';
import type { SceneSet } from '../scenes/registry.ts';
import { bracket } from './bracket.ts';
import { finale } from './finale.ts';
import { season, standings } from './tables.ts';
import { upNext } from './up-next.ts';

export const boardScenes: SceneSet<BoardScene> = {
  scenes: { 'up-next': upNext, bracket, standings, season, finale },
  sampleNames: [
    'up-next',
    'bracket',
    'bracket-byes',
    'bracket-large',
    'standings',
    'standings-large',
    'season',
    'finale',
  ],
  loadSamples: async () => (await import('./samples.ts')).boardSamples,
};
