import { Easing } from '@tweenjs/tween.js';
import type { Move } from '../piece.ts';

/** How far a piece is from rest: offsets in the picture's units, then scale and opacity. */
export interface Pose {
  x: number;
  y: number;
  wide: number;
  tall: number;
  alpha: number;
}

export const REST: Pose = { x: 0, y: 0, wide: 1, tall: 1, alpha: 1 };

export interface Motion {
  from: Partial<Pose>;
  ms: number;
  ease(progress: number): number;
}

/** What is seen of a piece that stands edge-on. */
const EDGE = 0.02;

export const isEdgeOn = ({ wide, tall }: Partial<Pose>) => wide === EDGE || tall === EDGE;

/** Every move ends at rest, so cutting one short always leaves the right picture. */
export const MOVES: Record<Move, Motion> = {
  fade: { from: { alpha: 0 }, ms: 380, ease: Easing.Quadratic.Out },
  rise: { from: { y: 70, alpha: 0 }, ms: 480, ease: Easing.Cubic.Out },
  drop: { from: { y: -60, alpha: 0 }, ms: 420, ease: Easing.Cubic.Out },
  left: { from: { x: -260, alpha: 0 }, ms: 520, ease: Easing.Quartic.Out },
  right: { from: { x: 260, alpha: 0 }, ms: 520, ease: Easing.Quartic.Out },
  flip: { from: { tall: EDGE, wide: 1.05 }, ms: 420, ease: Easing.Back.Out },
  turn: { from: { wide: EDGE, tall: 1.08 }, ms: 380, ease: Easing.Back.Out },
  open: { from: { wide: EDGE }, ms: 420, ease: Easing.Quartic.Out },
  pop: { from: { wide: 1.16, tall: 1.16 }, ms: 300, ease: Easing.Cubic.Out },
  slam: { from: { wide: 0.25, tall: 0.25, alpha: 0 }, ms: 620, ease: Easing.Back.Out },
  land: { from: { wide: 1.3, tall: 1.3 }, ms: 520, ease: Easing.Back.Out },
};

/** How long a piece takes to leave, or to turn its old face away. */
export const AWAY_MS = 170;

export const glide = (x: number, y: number): Motion => ({
  from: { x, y },
  ms: 800,
  ease: Easing.Cubic.InOut,
});

/** Large figures that changed on every frame would flicker, so money counts in steps, under six a second. */
export const ROLL = { ms: 1260, steps: 7, swell: 0.05 };

/** What a roll shows at a moment from 0 to 1: round figures, then the amount itself. */
export function rolledTo(from: number, to: number, time: number): number {
  const step = Math.floor(time * ROLL.steps);
  if (step >= ROLL.steps) return to;
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(Math.abs(to - from))) - 1);
  return from + Math.trunc(((to - from) * step) / ROLL.steps / unit) * unit;
}
