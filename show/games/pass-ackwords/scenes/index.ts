import type { SceneSet } from '../../../stage/scenes/registry.ts';
import type { PassAckwordsScene } from '../scene.ts';
import { card } from './card.ts';
import { messages } from './messages.ts';
import { seating } from './seating.ts';

export const passAckwordsScenes: SceneSet<PassAckwordsScene> = {
  scenes: { seating, card },
  homeWordLabel: messages.answerIs(),
  sampleNames: ['seating', 'card-pick', 'card-guess', 'card-spelled', 'card-review', 'card-over'],
  loadSamples: async () => (await import('./samples.ts')).passAckwordsSamples,
};
