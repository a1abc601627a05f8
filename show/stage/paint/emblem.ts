import { DEFAULT_SETTINGS } from '../../wire/look.ts';
import { type Box, box, inset, middle } from '../box.ts';
import { darken, fade, lighten } from './colour.ts';
import { paintIcon } from './icons.ts';
import { FACES, inkColour, paintText, raised, useFace } from './lettering.ts';
import { bulb, flare } from './light.ts';
import { apart, fill, halo, outwards, type Painter, stroke } from './painter.ts';
import { metal } from './plate.ts';
import { oval, sunburst } from './shapes.ts';

/** The emblem is drawn at this size, about its centre. */
export const EYE = { w: 1300, h: 640 };

/** A point on the upper lid, for `along` from -1 to 1. */
const lid = (along: number, w: number, h: number): [number, number] => [
  (along * w) / 2,
  (-h / 2) * (1 - Math.abs(along) ** 2.3),
];

function eye(w: number, h: number): Path2D {
  const path = new Path2D();
  for (const side of [1, -1]) {
    for (let step = -40; step < 40; step++) {
      const [x, y] = lid(step / 40, w, h);
      path.lineTo(x * side, y * side);
    }
  }
  path.closePath();
  return path;
}

/** The show's sign: a keyhole in a gold boss. */
export function paintKeyhole(painter: Painter, x: number, y: number, radius: number): void {
  const { ctx, palette } = painter;
  const { accent } = palette.colours;
  const area = box(x - radius, y - radius, radius * 2, radius * 2);
  fill(ctx, oval(x, y + radius * 0.1, radius * 1.07), palette.night);
  fill(ctx, oval(x, y + radius * 0.1, radius), darken(accent, 0.55));
  fill(ctx, oval(x, y, radius), metal(ctx, area, lighten(accent, 0.2)));
  const boss = outwards(ctx, x, y - radius * 0.5, 0, radius * 1.4, [
    [0, lighten(accent, 0.8)],
    [1, darken(accent, 0.1)],
  ]);
  fill(ctx, oval(x, y, radius * 0.84), boss);
  stroke(ctx, oval(x, y, radius * 0.84), darken(accent, 0.45), radius * 0.025);
  apart(ctx, () =>
    paintIcon(painter, { kind: 'icon', box: inset(area, radius * 0.34), name: 'keyhole', ink: 'gold' }),
  );
}

function paintEye(painter: Painter): void {
  const { ctx, palette } = painter;
  const { accent, set } = palette.colours;
  const rim = metal(ctx, box(0, -EYE.h / 2, 0, EYE.h), accent);
  const [outside, inside] = [eye(EYE.w, EYE.h), eye(EYE.w - 158, EYE.h - 104)];
  halo(painter, outside, palette.night, palette.light ? 0.3 : 0.7, 20, 8);
  fill(ctx, outside, palette.night);
  stroke(ctx, eye(EYE.w - 17, EYE.h - 11), rim, 12);
  stroke(ctx, inside, rim, 13);
  const iris = outwards(ctx, 0, 0, 0, EYE.w * 0.42, [
    [0, lighten(set, 0.1)],
    [0.45, palette.tones.deep.top],
    [1, palette.night],
  ]);
  fill(ctx, inside, iris);
  apart(ctx, () => {
    ctx.clip(inside);
    fill(ctx, sunburst(0, 0, EYE.w, 40), fade('#ffffff', 0.06));
    stroke(ctx, inside, fade(palette.night, 0.5), 16);
  });
  for (let step = -15; step < 15; step++) {
    // Crowded a little towards the corners, where the lid is steep.
    const along = Math.sin((step / 15) * 0.95) / Math.sin(0.95);
    const [x, y] = lid(along, EYE.w - 86, EYE.h - 57);
    for (const side of [1, -1]) bulb(ctx, x * side, y * side, 7, accent);
  }
}

/** WATCH over WORD, with the keyhole for its O. */
function paintWordmark(painter: Painter): void {
  const { ctx, palette } = painter;
  const gold = inkColour(palette, 'metal');
  const width = (letters: string) => ctx.measureText(letters).width;
  useFace(ctx, 'wide', 158);
  raised(painter, 'WATCH', -width('WATCH') / 2, -34, 158, '#e4ebff');
  const [size, baseline, radius] = [182, 148, 84];
  useFace(ctx, 'wide', size);
  const left = -(width('W') + radius * 2 + width('RD')) / 2;
  const keyhole = left + width('W') + radius - 6;
  raised(painter, 'W', left, baseline, size, gold);
  raised(painter, 'RD', keyhole + radius + 4, baseline, size, gold);
  paintKeyhole(painter, keyhole, baseline - (size * FACES.wide.capHeight) / 2, radius);
}

/** The show's title in an eye of lights. */
export function paintEmblem(painter: Painter, area: Box): void {
  const { ctx } = painter;
  const { title } = painter.brand;
  const { x, y } = middle(area);
  const scale = Math.min(area.w / EYE.w, area.h / EYE.h);
  const own = title.toLowerCase() === DEFAULT_SETTINGS.title.toLowerCase();
  apart(ctx, () => {
    ctx.transform(scale, 0, 0, scale, x, y);
    paintEye(painter);
    if (own) paintWordmark(painter);
    flare(ctx, -300, -262, 60, painter.palette.colours.accent);
  });
  if (own) return;
  const room = box(x - 390 * scale, y - 165 * scale, 780 * scale, 330 * scale);
  paintText(painter, {
    kind: 'text',
    box: room,
    text: title,
    ink: 'metal',
    face: 'wide',
    size: 170 * scale,
    lines: 3,
  });
}
