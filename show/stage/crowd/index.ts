import type { CrowdScene } from '../../wire/crowd.ts';
import type { SceneSet } from '../scenes/registry.ts';
import { code } from './code.ts';
import { guess } from './guess.ts';
import { top } from './top.ts';

export const crowdScenes: SceneSet<CrowdScene> = {
  scenes: { 'crowd-code': code, 'crowd-top': top, 'crowd-guess': guess },
  sampleNames: ['crowd-code', 'crowd-wifi', 'crowd-top', 'crowd-finale', 'crowd-guess'],
  loadSamples: async () => (await import('./samples.ts')).crowdSamples,
};
