import type { SoundName } from '../../show/wire/sound.ts';
import { type ScoreName, scoreOf } from './catalogue.ts';
import { matchLevel } from './level.ts';
import { clock, think } from './scores/beds.ts';
import { CALLS } from './scores/calls.ts';
import { FANFARES } from './scores/fanfares.ts';
import { theme } from './scores/theme.ts';
import type { Stereo } from './signal/samples.ts';

const SCORES: Record<ScoreName, () => Stereo> = { theme, think, clock, ...CALLS, ...FANFARES };

/** A built-in sound, at its level. Only the build and the tests call this: the show plays files. */
export const renderSound = (name: SoundName): Stereo => matchLevel(name, SCORES[scoreOf(name)]());
