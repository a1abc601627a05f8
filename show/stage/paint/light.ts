import { middle } from '../box.ts';
import type { MarkOf } from '../marks.ts';
import { fade, lighten } from './colour.ts';
import { apart, type Context, downwards, fill, outwards, type Painter, stroke } from './painter.ts';
import { oval, polygon, sunburst, TURN } from './shapes.ts';

/** A soft pool of light. */
export function glow(
  ctx: Context,
  x: number,
  y: number,
  rx: number,
  ry: number,
  colour: string,
  alpha: number,
) {
  apart(ctx, () => {
    ctx.transform(rx, 0, 0, ry, x, y);
    const light = outwards(ctx, 0, 0, 0, 1, [
      [0, fade(colour, alpha)],
      [0.3, fade(colour, alpha * 0.5)],
      [0.65, fade(colour, alpha * 0.13)],
      [1, fade(colour, 0)],
    ]);
    ctx.fillStyle = light;
    ctx.fillRect(-1, -1, 2, 2);
  });
}

export function bulb(ctx: Context, x: number, y: number, radius: number, colour: string): void {
  glow(ctx, x, y, radius * 3.6, radius * 3.6, colour, 0.8);
  fill(ctx, oval(x, y, radius), lighten(colour, 0.55));
  fill(ctx, oval(x, y, radius * 0.65), '#ffffff');
}

/** A tube with a white-hot core. Stacked strokes cost far less than a blur. */
export function neon(ctx: Context, path: Path2D, colour: string, width: number): void {
  for (const spread of [7, 5, 3.4, 2.2]) stroke(ctx, path, fade(colour, 0.26 / spread), width * spread);
  stroke(ctx, path, colour, width * 1.25);
  stroke(ctx, path, lighten(colour, 0.8), width * 0.55);
}

/** A lamp with a streak across the lens. */
export function flare(ctx: Context, x: number, y: number, size: number, colour: string): void {
  glow(ctx, x, y, size, size, colour, 0.7);
  glow(ctx, x, y, size * 2.2, size * 0.09, lighten(colour, 0.7), 0.95);
  glow(ctx, x, y, size * 0.3, size * 0.3, '#ffffff', 1);
}

/** How bright a beam is from one edge to the other. */
const HAZE = [
  [0, 0],
  [0.1, 0.25],
  [0.22, 0.75],
  [0.5, 1],
  [0.78, 0.75],
  [0.9, 0.25],
  [1, 0],
] as const;

/** A cone of light in haze, pointing down from the origin. It needs a canvas to itself. */
export function cone(
  ctx: Context,
  length: number,
  width: number,
  colour: string,
  alpha: number,
  loss = 0.75,
): void {
  const spread = Math.atan(width / 2 / length) / TURN;
  const light = ctx.createConicGradient(TURN / 4 - spread * TURN, 0, -length / 30);
  for (const [at, strength] of HAZE) light.addColorStop(at * 2 * spread, fade(colour, alpha * strength));
  const beam = polygon([-width / 60, 0], [width / 60, 0], [width / 2, length], [-width / 2, length]);
  fill(ctx, beam, light);
  const falloff = downwards(ctx, { y: 0, h: length }, [
    [0, fade(colour, 0)],
    [0.3, fade(colour, loss * 0.55)],
    [0.8, fade(colour, loss)],
    [1, colour],
  ]);
  apart(ctx, () => {
    ctx.globalCompositeOperation = 'destination-out';
    ctx.fillStyle = falloff;
    ctx.fillRect(-width / 2 - 2, 0, width + 4, length + 2);
  });
}

export function paintBeam({ ctx, palette }: Painter, { box, tone }: MarkOf<'beam'>): void {
  const colour = palette.light ? palette.colours.accent : palette.tones[tone].rim;
  ctx.translate(middle(box).x, box.y);
  cone(ctx, box.h, box.w, lighten(colour, palette.light ? 0.2 : 0.4), 0.92, 0.66);
  flare(ctx, 0, 8, 30, colour);
}

export function paintRays({ ctx, palette }: Painter, { box }: MarkOf<'rays'>): void {
  // Gold over a blue wall would go grey, so only a warm set is given warm rays.
  const pale = palette.light
    ? palette.colours.accent
    : lighten(palette.arches === 'bulbs' ? palette.wash : palette.colours.set, 0.45);
  const { x, y } = middle(box);
  ctx.transform(box.w / 2, 0, 0, box.h / 2, x, y);
  const light = outwards(ctx, 0, 0, 0, 1, [
    [0.3, fade(pale, 0.95)],
    [0.7, fade(pale, 0.35)],
    [1, fade(pale, 0)],
  ]);
  fill(ctx, sunburst(0, 0, 1, 28), light);
}
