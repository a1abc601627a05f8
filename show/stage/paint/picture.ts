import type { MediaPath } from '../../wire/production.ts';
import { type Box, box, inset, middle } from '../box.ts';
import { scaleFor } from '../images/decoding.ts';
import type { MarkOf } from '../marks.ts';
import { downwards, fill, halo, type Painter } from './painter.ts';
import { cutCorners, oval, rectangle } from './shapes.ts';

/** The image, if it has arrived, at a size for this area. */
export function imageFor(
  { ctx, images }: Pick<Painter, 'ctx' | 'images'>,
  path: MediaPath,
  area: Box,
  cover = false,
) {
  const { a: scale } = ctx.getTransform();
  return images.get(path, { w: area.w * scale, h: area.h * scale, cover });
}

function paintBacking(painter: Painter, area: Box, margin: number): void {
  const { ctx, palette } = painter;
  const outline = cutCorners(area, margin * 0.9);
  halo(painter, outline, palette.night, 0.5, 12, 4);
  const paper = downwards(ctx, area, [
    [0, '#ffffff'],
    [1, '#e9ecf4'],
  ]);
  fill(ctx, outline, paper);
}

export function paintPicture(painter: Painter, mark: MarkOf<'picture'>): void {
  const { ctx } = painter;
  const { box: area, path, round, cut, backing, align } = mark;
  const cover = mark.fit === 'cover';
  const image = imageFor(painter, path, area, cover);
  if (!image) return;
  const { bitmap, dark } = image;
  const margin = backing && dark && !cover ? Math.min(36, Math.min(area.w, area.h) * 0.12) : 0;
  const room = inset(area, margin);
  const scale = scaleFor({ w: bitmap.width, h: bitmap.height }, { ...room, cover });
  const [w, h] = [bitmap.width * scale, bitmap.height * scale];
  const across = { left: 0, centre: 0.5, right: 1 }[align ?? 'centre'];
  // A face is usually above the middle of a tall photograph.
  const placed = box(room.x + (room.w - w) * across, room.y + (room.h - h) * (cover ? 0.3 : 0.5), w, h);
  if (margin) paintBacking(painter, inset(placed, -margin), margin);
  const shown = cover ? area : placed;
  const { x, y } = middle(shown);
  ctx.clip(
    round ? oval(x, y, Math.min(shown.w, shown.h) / 2) : cut ? cutCorners(shown, cut) : rectangle(area),
  );
  ctx.imageSmoothingQuality = 'high';
  ctx.drawImage(bitmap, placed.x, placed.y, w, h);
}
