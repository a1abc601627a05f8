import type { SceneSet } from '../../../stage/scenes/registry.ts';
import type { OpeningScene } from '../scene.ts';
import { howToPlay } from './how-to-play.ts';
import { introductions } from './introductions.ts';
import { tossUp } from './toss-up.ts';

export const openingScenes: SceneSet<OpeningScene> = {
  scenes: { introductions, 'how-to-play': howToPlay, 'toss-up': tossUp },
  sampleNames: [
    'introductions',
    'introducing',
    'introducing-with-photo',
    'introductions-teams',
    'how-to-play',
    'toss-up',
  ],
  loadSamples: async () => (await import('./samples.ts')).openingSamples,
};
