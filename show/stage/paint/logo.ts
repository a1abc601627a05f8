import { type Box, box, inset } from '../box.ts';
import type { MarkOf, PictureStyle } from '../marks.ts';
import { EYE, paintEmblem, paintKeyhole } from './emblem.ts';
import { paintText } from './lettering.ts';
import { apart, type Painter } from './painter.ts';
import { imageFor, paintPicture, placeImage } from './picture.ts';
import { paintPlate } from './plate.ts';

const BACKINGS = { auto: true, always: 'always', never: false } as const;
const EYE_SHAPE = EYE.w / EYE.h;
/** The most of the width that a logo takes from the title beside it. */
const SHARE = { large: 0.36, small: 0.4 };
const GAP = 44;

const scaled = (area: Box, by: number) => inset(area, (area.w * (1 - by)) / 2, (area.h * (1 - by)) / 2);

/** The producer's logo, as large as fits the room, and ready to be painted at any `x`. Null until it has arrived. */
function logoIn(painter: Painter, room: Box) {
  const { images, logoBacking } = painter.brand;
  const path = images.logo;
  const image = path && imageFor(painter, path, room);
  if (!path || !image) return null;
  const style: PictureStyle = { backing: BACKINGS[logoBacking], align: 'left' };
  const { placed, margin } = placeImage(painter, image, room, style);
  return {
    w: placed.w + 2 * margin,
    paintAt: (x: number) =>
      apart(painter.ctx, () =>
        paintPicture(painter, { kind: 'picture', box: { ...room, x }, path, ...style }),
      ),
  };
}

function paintLarge(painter: Painter, area: Box): void {
  const { logoBeside, logoSize } = painter.brand;
  const [w, h] = logoBeside ? [area.w * SHARE.large, area.h * 0.66] : [area.h * EYE_SHAPE, area.h];
  const logo = logoIn(
    painter,
    scaled(box(0, area.y + (area.h - h) / 2, Math.min(w, area.w), h), logoSize / 100),
  );
  if (!logo) paintEmblem(painter, area);
  else if (!logoBeside) logo.paintAt(area.x + (area.w - logo.w) / 2);
  else {
    const eye = Math.min(area.w - logo.w - GAP, area.h * EYE_SHAPE);
    const left = area.x + (area.w - logo.w - GAP - eye) / 2;
    logo.paintAt(left);
    paintEmblem(painter, box(left + logo.w + GAP, area.y, eye, area.h));
  }
}

const paintTitle = (painter: Painter, room: Box) =>
  paintText(painter, {
    kind: 'text',
    box: room,
    text: painter.brand.title,
    ink: 'deep',
    face: 'wide',
    size: 28,
    lines: 3,
  });

/** The corner of the picture has room only for the sign and the name. */
function paintSmall(painter: Painter, area: Box): void {
  const { logoBeside, logoSize } = painter.brand;
  const { x, y, w, h } = area;
  // Over a camera's picture a logo needs a ground of its own.
  const onPlate = logoBeside || painter.flat;
  const inner = onPlate ? inset(area, 12, 8) : area;
  // It is small already, so it shrinks by half as much.
  const room = scaled({ ...inner, w: logoBeside ? w * SHARE.small : inner.w }, (100 + logoSize) / 200);
  const logo = logoIn(painter, room);
  if (!logo) {
    paintPlate(painter, {
      kind: 'plate',
      box: box(x + h / 2, y + 6, w - h / 2, h - 12),
      tone: 'deep',
      rim: 3,
    });
    paintKeyhole(painter, x + h / 2, y + h / 2 - 1, h / 2 - 2);
    paintTitle(painter, box(x + h + 8, y + 11, w - h - 24, h - 22));
    return;
  }
  const plate = logoBeside ? area : { ...area, w: logo.w + 24 };
  if (onPlate) paintPlate(painter, { kind: 'plate', box: plate, tone: 'deep', rim: 3, cut: 12 });
  logo.paintAt(inner.x);
  if (logoBeside) paintTitle(painter, box(inner.x + logo.w + 8, inner.y, inner.w - logo.w - 8, inner.h));
}

export const paintLogo = (painter: Painter, { box: area, small }: MarkOf<'logo'>): void =>
  (small ? paintSmall : paintLarge)(painter, area);
