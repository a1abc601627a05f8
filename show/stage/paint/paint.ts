import { type Box, box, type Fit, inset, middle, onScreen } from '../box.ts';
import type { Mark, MarkOf, Marks } from '../marks.ts';
import { paintCode } from './code.ts';
import { paintDesk, paintDial } from './furniture.ts';
import { paintIcon } from './icons.ts';
import { paintMoney, paintText } from './lettering.ts';
import { paintBeam, paintRays } from './light.ts';
import { paintLogo } from './logo.ts';
import {
  apart,
  type Context,
  fill,
  type Painter,
  type PaintOptions,
  stroke,
  type Written,
} from './painter.ts';
import { paintPicture } from './picture.ts';
import { paintLamp, paintPlate } from './plate.ts';
import { oval, rectangle } from './shapes.ts';

/** Room around a piece for its shadow or glow. */
const BLEED = 40;

function paintGrid({ ctx }: Painter, { box: area, safe }: MarkOf<'grid'>): void {
  const { x, y } = middle(area);
  ctx.fillStyle = '#5a5a5a';
  for (let at = 0; at <= area.w; at += 120) ctx.fillRect(at - 1, 0, 2, area.h);
  for (let at = 60; at <= area.h; at += 120) ctx.fillRect(0, at - 1, area.w, 2);
  stroke(ctx, oval(x, y, safe.h / 2), '#ffffff', 4);
  stroke(ctx, rectangle(inset(area, 3)), '#ffffff', 6);
  ctx.setLineDash([18, 12]);
  stroke(ctx, rectangle(safe), '#ffd400', 3);
}

const PAINT_BY_KIND: { [K in keyof Marks]: (painter: Painter, mark: MarkOf<K>) => void } = {
  plate: paintPlate,
  text: paintText,
  money: paintMoney,
  icon: paintIcon,
  lamp: paintLamp,
  dial: paintDial,
  desk: paintDesk,
  logo: paintLogo,
  picture: paintPicture,
  beam: paintBeam,
  rays: paintRays,
  swatch: ({ ctx }, swatch) => fill(ctx, rectangle(swatch.box), swatch.colour),
  code: paintCode,
  grid: paintGrid,
};

const paintMark = <K extends keyof Marks>(painter: Painter, mark: MarkOf<K>) =>
  PAINT_BY_KIND[mark.kind](painter, mark);

/** The whole pixels that a piece covers. Painted at exactly this size, it is sharp and quick to copy. */
export function pixelsOf(area: Box, fit: Fit): Box {
  const { x, y, w, h } = onScreen(inset(area, -BLEED), fit);
  return box(Math.floor(x), Math.floor(y), Math.ceil(w) + 1, Math.ceil(h) + 1);
}

/** Paints marks afresh on a canvas that stands for the given pixels of the screen. */
export function paintMarks(
  ctx: Context,
  marks: Mark[],
  pixels: Box,
  fit: Fit,
  options: PaintOptions,
): Written[] {
  const painter: Painter = { ...options, ctx, written: [] };
  ctx.resetTransform();
  ctx.clearRect(0, 0, ctx.canvas.width, ctx.canvas.height);
  ctx.setTransform(fit.scale, 0, 0, fit.scale, fit.left - pixels.x, fit.top - pixels.y);
  for (const mark of marks) apart(ctx, () => paintMark<Mark['kind']>(painter, mark));
  return painter.written;
}
