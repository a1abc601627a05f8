import { type Box, box } from '../box.ts';
import { fade, lighten, mix } from '../paint/colour.ts';
import { glow, neon } from '../paint/light.ts';
import {
  across,
  apart,
  type Context,
  downwards,
  fill,
  newCanvas,
  release,
  stroke,
} from '../paint/painter.ts';
import type { Palette } from '../paint/palette.ts';
import { oval, rectangle } from '../paint/shapes.ts';
import { CENTRE } from './arches.ts';

export const HORIZON = 800;

/** The wall, upside down. A round trip through a small canvas blurs it as a polished floor would. */
function reflect(ctx: Context, screen: Box, floor: Box): void {
  const scale = ctx.canvas.width / screen.w;
  const small = newCanvas(screen.w / 5, floor.h / 14);
  const { width, height } = small.canvas;
  const top = Math.max(0, HORIZON - floor.h * 1.3 - screen.y) * scale;
  small.imageSmoothingQuality = 'high';
  small.drawImage(
    ctx.canvas,
    0,
    top,
    ctx.canvas.width,
    (HORIZON - screen.y) * scale - top,
    0,
    0,
    width,
    height,
  );
  apart(ctx, () => {
    ctx.transform(1, 0, 0, -1, 0, HORIZON + floor.h);
    ctx.drawImage(small.canvas, floor.x, 0, floor.w, floor.h);
  });
  release(small.canvas);
}

export function paintFloor(ctx: Context, screen: Box, palette: Palette): void {
  const { light, night, colours } = palette;
  const floor = box(screen.x, HORIZON, screen.w, screen.y + screen.h - HORIZON);
  const ground = light ? lighten(colours.set, 0.86) : night;
  const trim = palette.arches === 'bulbs' ? colours.accent : mix(colours.set, colours.a, 0.5);
  reflect(ctx, screen, floor);
  const polish = downwards(ctx, floor, [
    [0, fade(ground, 0.25)],
    [0.5, fade(ground, 0.62)],
    [1, fade(ground, 0.88)],
  ]);
  fill(ctx, rectangle(floor), polish);

  const seams = new Path2D();
  for (let i = -12; i <= 12; i++) {
    seams.moveTo(CENTRE.x + i * 130, HORIZON);
    seams.lineTo(CENTRE.x + i * (130 + floor.h * 0.75), HORIZON + floor.h);
  }
  stroke(ctx, seams, fade(trim, 0.13), 1.5);

  // A round stage in two steps.
  for (const [y, rx, ry] of [
    [930, 860, 112],
    [908, 640, 76],
  ] as const) {
    fill(ctx, oval(CENTRE.x, y + 16, rx, ry), fade(light ? colours.set : night, light ? 0.3 : 0.9));
    stroke(ctx, oval(CENTRE.x, y + 22, rx, ry), fade(trim, 0.16), 9);
    const top = downwards(ctx, { y: y - ry, h: ry * 2 }, [
      [0, light ? '#ffffff' : mix(colours.set, night, 0.55)],
      [1, light ? lighten(colours.set, 0.9) : mix(colours.set, night, 0.9)],
    ]);
    fill(ctx, oval(CENTRE.x, y, rx, ry), top);
    if (light) stroke(ctx, oval(CENTRE.x, y, rx, ry), lighten(trim, 0.3), 3);
    else neon(ctx, oval(CENTRE.x, y, rx, ry), trim, 2.6);
  }
  glow(ctx, CENTRE.x, 890, 620, 70, light ? '#ffffff' : lighten(colours.set, 0.35), 0.6);

  glow(ctx, CENTRE.x, HORIZON, screen.w * 0.7, 80, light ? '#ffffff' : colours.set, 0.6);
  const skirting = across(ctx, floor, [
    [0, fade(trim, 0.3)],
    [0.5, lighten(trim, light ? 0.2 : 0.75)],
    [1, fade(trim, 0.3)],
  ]);
  fill(ctx, rectangle({ ...floor, y: HORIZON - 2, h: 3 }), skirting);
}
