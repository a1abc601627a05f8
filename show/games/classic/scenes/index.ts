import type { SceneSet } from '../../../stage/scenes/registry.ts';
import type { ClassicScene } from '../scene.ts';
import { lightning } from './lightning.ts';
import { messages } from './messages.ts';
import { word } from './word.ts';

export const classicScenes: SceneSet<ClassicScene> = {
  scenes: { word, lightning },
  homeWordLabel: messages.passwordIs(),
  sampleNames: [
    'word',
    'word-won',
    'word-missed',
    'classic-winner',
    'lightning',
    'lightning-finished',
    'lightning-won',
  ],
  loadSamples: async () => (await import('./samples.ts')).classicSamples,
};
