import type { SlideScene } from '../../wire/production.ts';
import type { SceneSet } from '../scenes/registry.ts';
import { slide } from './scene.ts';

export const slideScenes: SceneSet<SlideScene> = {
  scenes: { slide },
  sampleNames: [
    'walk-in',
    'slide-heading',
    'slide-text',
    'slide-picture',
    'sponsors',
    'interval',
    'interval-over',
  ],
  loadSamples: async () => (await import('./samples.ts')).slideSamples,
};
