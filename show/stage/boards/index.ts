import type { BoardScene } from '../../wire/boards.ts';
import type { SceneSet } from '../scenes/registry.ts';

const blank = { podiums: false, draw: () => [], strap: () => null };

export const boardScenes: SceneSet<BoardScene> = {
  scenes: { 'up-next': blank, bracket: blank, standings: blank, season: blank, finale: blank },
  sampleNames: [],
  loadSamples: async () => () => ({}),
};
