import { openingScenes } from '../rounds/opening/scenes/index.ts';
import { boardScenes } from '../stage/boards/index.ts';
import { crowdScenes } from '../stage/crowd/index.ts';
import { registerScenes, type SceneSets, sampleNamesOf } from '../stage/scenes/registry.ts';
import { slideScenes } from '../stage/slides/index.ts';
import { buzzInScenes } from './buzz-in/scenes/index.ts';
import { classicScenes } from './classic/scenes/index.ts';
import { passAckwordsScenes } from './pass-ackwords/scenes/index.ts';
import { passwordScenes } from './password/scenes/index.ts';

/** A game's scenes plug in here, apart from its definition, so that pages carry no rules. */
export const SCENE_SETS: SceneSets = {
  opening: openingScenes,
  password: passwordScenes,
  passAckwords: passAckwordsScenes,
  classic: classicScenes,
  buzzIn: buzzInScenes,
  boards: boardScenes,
  crowd: crowdScenes,
  slides: slideScenes,
};

export const SCENES = registerScenes(SCENE_SETS);
export const SAMPLE_NAMES = sampleNamesOf(SCENE_SETS);

/** The one that the host's preview opens on. */
export const PREVIEW_SAMPLE = 'puzzle';
