import type { MediaPath } from '../../wire/production.ts';
import { type Box, box, inset, middle } from '../box.ts';
import { type Shade, scaleFor } from '../images/decoding.ts';
import type { Picture } from '../images/image-cache.ts';
import type { MarkOf, PictureStyle } from '../marks.ts';
import { paintText } from './lettering.ts';
import { downwards, fill, halo, type Painter } from './painter.ts';
import { cutCorners, oval, rectangle } from './shapes.ts';

/** The image, if it has arrived, at a size for this area. */
export function imageFor({ ctx, images }: Painter, path: MediaPath, area: Box, cover = false) {
  const { a: scale } = ctx.getTransform();
  return images.get(path, { w: area.w * scale, h: area.h * scale, cover });
}

const needsBacking = ({ palette }: Painter, shade: Shade, { backing, fit }: PictureStyle) =>
  fit !== 'cover' && (backing === 'always' || (backing && (shade === 'dark' || (shade && palette.light))));

/** Where the image goes, and how far its plate reaches beyond it. */
export function placeImage(painter: Painter, { bitmap, shade }: Picture, area: Box, style: PictureStyle) {
  const cover = style.fit === 'cover';
  const margin = needsBacking(painter, shade, style) ? Math.min(36, Math.min(area.w, area.h) * 0.12) : 0;
  const room = inset(area, margin);
  const scale = scaleFor({ w: bitmap.width, h: bitmap.height }, { ...room, cover });
  const [w, h] = [bitmap.width * scale, bitmap.height * scale];
  const across = { left: 0, centre: 0.5, right: 1 }[style.align ?? 'centre'];
  // A face is usually above the middle of a tall photograph.
  const placed = box(room.x + (room.w - w) * across, room.y + (room.h - h) * (cover ? 0.3 : 0.5), w, h);
  return { placed, margin };
}

function paintBacking(painter: Painter, area: Box, cut: number, shade: Shade): void {
  const { ctx, palette } = painter;
  const outline = cutCorners(area, cut);
  const { top, bottom } = shade === 'pale' ? palette.tones.deep : { top: '#ffffff', bottom: '#e9ecf4' };
  halo(painter, outline, palette.night, 0.5, cut / 2, cut / 6);
  const face = downwards(ctx, area, [
    [0, top],
    [1, bottom],
  ]);
  fill(ctx, outline, face);
}

export function paintPicture(painter: Painter, mark: MarkOf<'picture'>): void {
  const { ctx } = painter;
  const { box: area, path, round, cut, fit, alt } = mark;
  const image = imageFor(painter, path, area, fit === 'cover');
  if (!image) {
    if (alt) paintText(painter, { kind: 'text', box: area, ...alt, size: area.h * 0.7, lines: 3 });
    return;
  }
  const { placed, margin } = placeImage(painter, image, area, mark);
  if (margin) paintBacking(painter, inset(placed, -margin), margin * 0.9, image.shade);
  const shown = fit === 'cover' ? area : placed;
  const { x, y } = middle(shown);
  if (round) ctx.clip(oval(x, y, Math.min(shown.w, shown.h) / 2));
  else ctx.clip(cut ? cutCorners(shown, cut) : rectangle(area));
  ctx.imageSmoothingQuality = 'high';
  ctx.drawImage(image.bitmap, placed.x, placed.y, placed.w, placed.h);
}
