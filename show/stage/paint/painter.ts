import type { Say } from '../../wire/catalogue.ts';
import type { Look } from '../../wire/look.ts';
import type { Box } from '../box.ts';
import type { ImageCache } from '../images/image-cache.ts';
import { fade } from './colour.ts';
import type { Palette } from './palette.ts';

export type Context = CanvasRenderingContext2D;

/** The producer's choices and the page's language, ready to paint with. */
export interface PaintOptions {
  palette: Palette;
  say: Say;
  brand: Pick<Look, 'title' | 'images' | 'logoBeside' | 'logoSize' | 'logoBacking'>;
  images: Pick<ImageCache, 'get'>;
  /** No shadows or glows: a vision mixer keys hard edges best, and they paint fastest. */
  flat: boolean;
}

/** Some lettering as it was painted: `box` is its ink, and `room` is where it was meant to stay. */
export interface Written {
  text: string;
  size: number;
  box: Box;
  room: Box;
}

export interface Painter extends PaintOptions {
  ctx: Context;
  written: Written[];
}

export type Stops = [at: number, colour: string][];

function withStops(gradient: CanvasGradient, stops: Stops): CanvasGradient {
  for (const [at, colour] of stops) gradient.addColorStop(at, colour);
  return gradient;
}

export const downwards = (ctx: Context, { y, h }: Pick<Box, 'y' | 'h'>, stops: Stops) =>
  withStops(ctx.createLinearGradient(0, y, 0, y + h), stops);
export const across = (ctx: Context, { x, w }: Pick<Box, 'x' | 'w'>, stops: Stops) =>
  withStops(ctx.createLinearGradient(x, 0, x + w, 0), stops);
export const outwards = (ctx: Context, x: number, y: number, from: number, to: number, stops: Stops) =>
  withStops(ctx.createRadialGradient(x, y, from, x, y, to), stops);

export function fill(ctx: Context, path: Path2D, style: string | CanvasGradient): void {
  ctx.fillStyle = style;
  ctx.fill(path);
}

export function stroke(ctx: Context, path: Path2D, style: string | CanvasGradient, width: number): void {
  ctx.strokeStyle = style;
  ctx.lineWidth = width;
  ctx.stroke(path);
}

/** Paints with whatever the context is given meanwhile, then puts it back. */
export function apart(ctx: Context, paint: () => void): void {
  ctx.save();
  paint();
  ctx.restore();
}

/** A shadow or glow around a shape, `drop` lower. Stacked strokes cost a small part of what a blur does. */
export function halo(
  { ctx, flat }: Painter,
  path: Path2D,
  colour: string,
  alpha: number,
  reach: number,
  drop = 0,
): void {
  if (flat) return;
  const layers = Math.ceil(reach / 2.5);
  apart(ctx, () => {
    ctx.translate(0, drop);
    ctx.lineJoin = 'round';
    for (let layer = 1; layer <= layers; layer++) {
      const share = layer / layers;
      stroke(ctx, path, fade(colour, (alpha * 2 * (1.1 - share)) / layers), 2 * reach * share);
    }
  });
}

export function newCanvas(width: number, height: number, opaque = false): Context {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.max(1, Math.ceil(width)),
    height: Math.max(1, Math.ceil(height)),
  });
  const ctx = canvas.getContext('2d', { alpha: !opaque });
  if (!ctx) throw new Error('This browser cannot draw on a canvas.');
  return ctx;
}

/** Gives the pixels back now, without waiting for the garbage collector. */
export function release(canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = 0;
}
