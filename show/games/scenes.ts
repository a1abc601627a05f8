import { howToPlay } from '../rounds/opening/scenes/how-to-play.ts';
import { introductions } from '../rounds/opening/scenes/introductions.ts';
import { tossUp } from '../rounds/opening/scenes/toss-up.ts';
import type { Script, Scripts } from '../stage/scenes/script.ts';
import { idle, titles } from '../stage/scenes/titles.ts';
import { winner } from '../stage/scenes/winner.ts';
import type { Scene } from '../wire/stage-view.ts';
import { card } from './pass-ackwords/scenes/card.ts';
import { seating } from './pass-ackwords/scenes/seating.ts';
import { alphabetics } from './password/scenes/alphabetics.ts';
import { cashword } from './password/scenes/cashword.ts';
import { champion } from './password/scenes/champion.ts';
import { ladder } from './password/scenes/ladder.ts';
import { puzzle } from './password/scenes/puzzle.ts';
import { swap } from './password/scenes/swap.ts';

/** A game's scenes plug in here, and nowhere else. */
const SCRIPTS: Scripts<Scene> = {
  idle,
  titles,
  introductions,
  'how-to-play': howToPlay,
  'toss-up': tossUp,
  winner,
  ladder,
  puzzle,
  swap,
  cashword,
  alphabetics,
  champion,
  seating,
  card,
};

export const scriptFor = (scene: Scene) => SCRIPTS[scene.kind] as Script<Scene>;
