import type { SceneSet } from '../../../stage/scenes/registry.ts';
import type { BuzzInScene } from '../scene.ts';
import { tallies } from './tallies.ts';

export const buzzInScenes: SceneSet<BuzzInScene> = {
  scenes: { 'buzz-in': tallies },
  sampleNames: ['buzz-in'],
  loadSamples: async () => (await import('./samples.ts')).buzzInSamples,
};
