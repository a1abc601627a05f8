import type { Racer } from '../../wire/buzzers.ts';
import type { MessageValue } from '../../wire/catalogue.ts';
import type { Cue } from '../../wire/cues.ts';
import type { MediaPath } from '../../wire/production.ts';
import type { Scene } from '../../wire/stage-view.ts';
import type { Team } from '../../wire/terms.ts';
import type { Box } from '../box.ts';
import type { IconName } from '../paint/icon-shapes.ts';
import type { ToneName } from '../paint/palette.ts';
import type { Piece, SceneInput } from '../piece.ts';

/** `wait` is in milliseconds from the cue. */
export type Flourish = (
  | { kind: 'confetti' | 'searchlights' }
  | { kind: 'sparks' | 'cannons' | 'shine'; from: Box }
) & { wait?: number };

export interface StrapCell {
  text: MessageValue;
  tone: ToneName;
  icon?: IconName;
  /** It stands at the start of the cell. */
  picture?: MediaPath | null;
  /** A smaller second line. */
  note?: MessageValue;
  /** It counts down, so it does not flip as it changes, and is not read out. */
  clock?: boolean;
}

/** A scene cut down to a lower third: a heading over one row of cells. */
export interface Strap {
  heading: MessageValue;
  cells: StrapCell[];
}

/** How one kind of scene is shown. */
export interface SceneDefinition<S> {
  /** The podiums and the caption stand in front of it. */
  podiums: boolean;
  /** It has the whole picture for now, without them. */
  takesOver?(scene: S, input: SceneInput): boolean;
  /** The team to light while it is nobody's turn. */
  litTeam?(scene: S): Team | null;
  /** `draw` lights a race's winner itself. Otherwise they are lit on their podium, or at the foot of the picture. */
  drawsBuzzLight?: boolean;
  /** Who might win the next race, so that their lights are painted beforehand. Otherwise, the seats it is open to. */
  racers?(scene: S): Racer[];
  draw(scene: S, input: SceneInput): Piece[];
  strap(scene: S, input: SceneInput): Strap | null;
  /** Milliseconds until `draw` would give another picture, for a scene that changes by itself. */
  changesIn?(scene: S, input: SceneInput): number | null;
  /**
   * For a moment that is revealed in steps: when the picture changes, in milliseconds from these cues. Until
   * the last, `draw` and `strap` are given `sinceCue`. The show's next move, an undo or a reload goes straight to the end.
   */
  buildUp?(scene: S, cues: Cue[], input: SceneInput): number[];
  /** The times in its build-up when something is turned over after the fanfare, each to be marked with a sound. */
  chimes?(scene: S, input: SceneInput): number[];
  /** The caption would give away what the build-up has yet to show. */
  holdsCaption?(scene: S, input: SceneInput): boolean;
  /** Extras for what has just happened. The picture must be complete without them. */
  flourish?(scene: S, cues: Cue[], input: SceneInput): Flourish[];
}

export type SceneOf<K extends Scene['kind']> = Extract<Scene, { kind: K }>;
export type SceneDefinitions<S extends Scene> = { [K in S['kind']]: SceneDefinition<SceneOf<K>> };
