import type { MarkOf } from '../marks.ts';
import { ICONS } from './icon-shapes.ts';
import { inkColour } from './lettering.ts';
import { fill, type Painter, stroke } from './painter.ts';

export function paintIcon({ ctx, palette }: Painter, { box, name, ink }: MarkOf<'icon'>): void {
  const size = Math.min(box.w, box.h);
  ctx.transform(size / 24, 0, 0, size / 24, box.x + (box.w - size) / 2, box.y + (box.h - size) / 2);
  ctx.lineCap = ctx.lineJoin = 'round';
  const icon = ICONS[name];
  if ('line' in icon) stroke(ctx, new Path2D(icon.line), inkColour(palette, ink), 3.4);
  else fill(ctx, new Path2D(icon.solid), inkColour(palette, ink));
}
