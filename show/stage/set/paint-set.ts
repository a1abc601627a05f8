import { type Box, type Fit, wholeScreen } from '../box.ts';
import { fade, lighten, mix } from '../paint/colour.ts';
import { cone, flare } from '../paint/light.ts';
import {
  across,
  apart,
  type Context,
  downwards,
  fill,
  newCanvas,
  outwards,
  type PaintOptions,
  release,
} from '../paint/painter.ts';
import type { Palette } from '../paint/palette.ts';
import { rectangle } from '../paint/shapes.ts';
import { CENTRE, paintArches, paintDots } from './arches.ts';
import { HORIZON, paintFloor } from './floor.ts';

function paintWall(ctx: Context, screen: Box, { light, night, colours }: Palette): void {
  const wall = outwards(ctx, CENTRE.x, CENTRE.y, 0, 1250, [
    [0, light ? '#ffffff' : lighten(colours.set, 0.12)],
    [0.35, light ? lighten(colours.set, 0.92) : mix(colours.set, night, 0.55)],
    [1, light ? lighten(colours.set, 0.78) : mix(colours.set, night, 0.9)],
  ]);
  fill(ctx, rectangle(screen), wall);
}

/** Folds of uneven width, each catching the light along its ridge. */
function paintCurtain(ctx: Context, screen: Box, { night, colours }: Palette): void {
  for (let x = screen.x, fold = 0; x < screen.x + screen.w; fold++) {
    const cloth = { ...screen, x, w: 58 + 22 * Math.sin(fold * 2.4) };
    const shading = across(ctx, cloth, [
      [0, fade(night, 0.8)],
      [0.4, fade(mix(colours.set, night, 0.55), 0.7)],
      [0.56, fade(mix(colours.set, night, 0.25), 0.7)],
      [1, fade(night, 0.8)],
    ]);
    fill(ctx, rectangle(cloth), shading);
    x += cloth.w;
  }
}

/** The producer's image covers the wall, cropped to fit. */
function paintImage(ctx: Context, screen: Box, image: ImageBitmap): void {
  const scale = Math.max(screen.w / image.width, screen.h / image.height);
  const [w, h] = [image.width * scale, image.height * scale];
  ctx.imageSmoothingQuality = 'high';
  ctx.drawImage(image, screen.x + (screen.w - w) / 2, screen.y + (screen.h - h) / 2, w, h);
}

/** Lamps along the foot of the wall fan upwards, and lamps on the rig cross downwards. */
function paintLights(ctx: Context, screen: Box, palette: Palette): void {
  const cool = lighten(palette.arches === 'bulbs' ? palette.wash : palette.colours.set, 0.35);
  const lamps = [
    { x: 330, y: screen.y - 10, lean: -0.3, colour: cool },
    { x: 700, y: screen.y - 10, lean: -0.5, colour: palette.wash },
    { x: 560, y: HORIZON - 4, lean: Math.PI + 0.3, colour: cool },
    { x: 720, y: HORIZON - 4, lean: Math.PI + 0.22, colour: palette.wash },
    { x: 880, y: HORIZON - 4, lean: Math.PI + 0.12, colour: cool },
    { x: 1160, y: HORIZON - 4, lean: Math.PI - 0.2, colour: palette.wash },
  ];
  ctx.globalCompositeOperation = 'lighter';
  for (const { x, y, lean, colour } of lamps) {
    const beam = newCanvas(110, 430);
    beam.translate(55, 0);
    cone(beam, 430, 110, colour, palette.light ? 0.2 : 0.55);
    for (const side of [1, -1]) {
      apart(ctx, () => {
        ctx.transform(side, 0, 0, 1, CENTRE.x + x * side, y);
        flare(ctx, 0, 0, 46, colour);
        ctx.rotate(y < 0 ? -lean : lean);
        ctx.drawImage(beam.canvas, -110, 0, 220, 860);
      });
    }
    release(beam.canvas);
  }
}

/** Darkens the edges, so that the eye goes to the middle. */
function paintVignette(ctx: Context, screen: Box, { night }: Palette): void {
  const sides = across(ctx, screen, [
    [0, fade(night, 0.55)],
    [0.16, fade(night, 0)],
    [0.84, fade(night, 0)],
    [1, fade(night, 0.55)],
  ]);
  fill(ctx, rectangle(screen), sides);
  const top = { ...screen, h: 300 - screen.y };
  const rig = downwards(ctx, top, [
    [0, fade(night, 0.7)],
    [1, fade(night, 0)],
  ]);
  fill(ctx, rectangle(top), rig);
}

/** The studio, painted once for each look and size of screen. */
export function paintSet(fit: Fit, { palette, brand, images }: PaintOptions): HTMLCanvasElement {
  const ctx = newCanvas(fit.width, fit.height, true);
  const screen = wholeScreen(fit);
  ctx.setTransform(fit.scale, 0, 0, fit.scale, fit.left, fit.top);
  paintWall(ctx, screen, palette);
  const { background } = brand.images;
  const image = background && images.get(background, { w: fit.width, h: fit.height, cover: true });
  if (image) {
    paintImage(ctx, screen, image.bitmap);
  } else {
    apart(ctx, () => {
      ctx.clip(rectangle({ ...screen, h: HORIZON - screen.y }));
      if (palette.arches === 'bulbs') paintCurtain(ctx, screen, palette);
      else paintDots(ctx, palette);
      if (!palette.light) paintVignette(ctx, screen, palette);
      paintArches(ctx, palette);
      paintLights(ctx, screen, palette);
    });
    paintFloor(ctx, screen, palette);
  }
  return ctx.canvas;
}
