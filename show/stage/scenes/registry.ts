import type { Message } from '../../wire/catalogue.ts';
import type { Scene, Scenes } from '../../wire/stage-view.ts';
import type { PotNames } from '../parts/plates.ts';
import type { SampleMaker } from '../samples/sample.ts';
import type { SceneDefinition, SceneDefinitions } from './definition.ts';
import { idle, titles } from './titles.ts';
import { winner } from './winner.ts';

/** All that one game or round gives the stage. */
export interface SceneSet<S extends Scene> {
  scenes: SceneDefinitions<S>;
  potNames?: PotNames;
  /** What the stream puts before the word that it tells viewers at home. */
  homeWordLabel?: Message;
  /** As `?sample=` takes them. */
  sampleNames: string[];
  /** Only a page that shows samples fetches them. */
  loadSamples(): Promise<SampleMaker>;
}

/** A set for each entry of `Scenes`, so that a scene with nothing to draw it does not compile. */
export type SceneSets = { [Part in Exclude<keyof Scenes, 'shared'>]: SceneSet<Scenes[Part]> };

export type RegisteredScene = SceneDefinition<Scene> & { homeWordLabel?: Message };
export type SceneRegistry = Record<Scene['kind'], RegisteredScene>;

export function registerScenes(sets: SceneSets): SceneRegistry {
  const all = Object.values(sets);
  const potNames = Object.fromEntries(all.flatMap((set) => Object.entries(set.potNames ?? {})));
  const shared: SceneDefinitions<Scenes['shared']> = { idle: idle(potNames), titles, winner };
  const entries = all.flatMap(({ scenes, homeWordLabel }) =>
    Object.entries(scenes).map(([kind, definition]) => [kind, { ...definition, homeWordLabel }]),
  );
  return { ...shared, ...Object.fromEntries(entries) };
}

/** In the order of a show, with the stage's own samples at either end. */
export const sampleNamesOf = (sets: SceneSets): string[] => [
  'idle',
  'idle-prizes',
  'titles',
  'titles-credits',
  ...Object.values(sets).flatMap(({ sampleNames }) => sampleNames),
  'holding',
  'closing',
  'test-card',
];
