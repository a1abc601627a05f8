import type { Race } from '../wire/buzzers.ts';
import type { Say } from '../wire/catalogue.ts';
import type { CrowdCount } from '../wire/crowd.ts';
import type { Cue } from '../wire/cues.ts';
import type { Production } from '../wire/production.ts';
import type { Scene, StageView } from '../wire/stage-view.ts';
import type { Box } from './box.ts';
import type { Mark } from './marks.ts';
import { messages } from './messages.ts';

export type Move =
  'fade' | 'rise' | 'drop' | 'flip' | 'turn' | 'pop' | 'slam' | 'land' | 'open' | 'left' | 'right';

export interface Transitions {
  /** How it arrives. Without one it is simply there. */
  enter?: Move;
  /** Milliseconds before it arrives. */
  wait?: number;
  /** It glides in from here. */
  from?: Box;
  /** It is unseen until its glide begins, as when it comes out of another piece. */
  emerges?: boolean;
  /** How it goes: this move, backwards and quickly. Without one it is simply gone. */
  leave?: Move;
  /** How it shows that its marks have changed. `roll` counts its money up or down, and `over` turns its old face away first. */
  change?: Move | 'roll' | 'over';
  /** Where its money rolls up from on arrival. */
  rollFrom?: number;
  /** When this changes, the piece plays its `change` even though it looks the same. */
  revision?: number;
  /** It is painted on a small canvas of its own the moment it is known. A picture has at most one. */
  instant?: boolean;
}

/** One thing that moves as a whole. A piece with the same key in the next picture is the same thing. */
export interface Piece extends Transitions {
  key: string;
  box: Box;
  /** Placed in the picture's units, like the piece itself. */
  marks: Mark[];
}

export const piece = (
  key: string,
  box: Box,
  marks: (Mark | false | null)[],
  transitions: Transitions = {},
): Piece => ({ key, box, marks: marks.filter((mark) => !!mark), ...transitions });

/** All that a scene is drawn from. */
export interface SceneInput {
  view: StageView;
  race: Race | null;
  /** Whole seconds on the clock, rounded up. */
  seconds: number | null;
  /** The show cannot be heard, so the picture may be out of date. */
  linkLost?: boolean;
  production?: Production;
  crowd?: CrowdCount | null;
  /** Milliseconds since the view came. */
  viewAge?: number;
  /** How far a build-up has got, in milliseconds. A settled picture has none. */
  sinceCue?: number;
  /** What was on the screen when the show last moved. It only says where to draw the eye. */
  before?: { scene: Scene; seconds: number | null };
}

export function wordsOf(mark: Mark, say: Say): string {
  if (mark.kind === 'money') return say(mark);
  if (mark.kind === 'picture') return mark.alt?.text ?? '';
  return mark.kind === 'text' ? say(mark.text) : '';
}

/** The picture in words, for screen readers. The clock is left out, or they would speak every second. */
export function inWords(pieces: Piece[], say: Say): string {
  const join = (parts: string[], line: typeof messages.nextWords) =>
    parts.reduce((before, next) => (before && next ? say(line({ before, next })) : before || next), '');
  const describe = ({ marks }: Piece) =>
    join(
      marks.map((mark) => wordsOf(mark, say)),
      messages.nextWords,
    );
  return join(pieces.filter(({ key }) => !key.endsWith('/clock')).map(describe), messages.nextPiece);
}

export const hasCue = (cues: Cue[], ...names: Cue['name'][]) => cues.some(({ name }) => names.includes(name));
