import type { SlideScene } from '../../wire/production.ts';
import type { SceneSet } from '../scenes/registry.ts';

export const slideScenes: SceneSet<SlideScene> = {
  scenes: { slide: { podiums: false, draw: () => [], strap: () => null } },
  sampleNames: [],
  loadSamples: async () => () => ({}),
};
