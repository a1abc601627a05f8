import { type Box, inset, middle } from '../box.ts';
import type { MarkOf } from '../marks.ts';
import { darken, fade, lighten } from './colour.ts';
import { bulb, glow } from './light.ts';
import { across, apart, type Context, downwards, fill, halo, type Painter, stroke } from './painter.ts';
import { cutCorners, oval, polygon, rectangle, sunburst } from './shapes.ts';

/** Polished metal, lit from above. */
export const metal = (ctx: Context, area: Box, colour: string) =>
  downwards(ctx, area, [
    [0, lighten(colour, 0.8)],
    [0.18, colour],
    [0.5, darken(colour, 0.42)],
    [0.72, lighten(colour, 0.25)],
    [1, darken(colour, 0.35)],
  ]);

function bulbsAround({ ctx, palette }: Painter, { x, y, w, h }: Box, cut: number, colour: string): void {
  // A bulb would be lost on a pale board, so there it is a stud.
  const put = (left: number, top: number) =>
    palette.light ? fill(ctx, oval(left, top, 4.5), colour) : bulb(ctx, left, top, 4.5, colour);
  const along = (start: number, length: number) => {
    const gaps = Math.max(1, Math.round((length - 2 * cut) / 44));
    return Array.from({ length: gaps + 1 }, (_, i) => start + cut + (i * (length - 2 * cut)) / gaps);
  };
  for (const at of along(x, w)) for (const edge of [y, y + h]) put(at, edge);
  for (const at of along(y, h)) for (const edge of [x, x + w]) put(edge, at);
}

export function paintPlate(painter: Painter, plate: MarkOf<'plate'>): void {
  const { ctx, palette } = painter;
  const { box, lit, sunk, marquee } = plate;
  const tone = palette.tones[plate.tone];
  const edge = palette.tones[plate.edge ?? plate.tone].rim;
  const cut = plate.cut ?? Math.min(marquee ? 44 : 22, box.h * 0.22);
  const rim = plate.rim ?? (sunk ? 2 : marquee ? 7 : 4);
  const outline = cutCorners(box, cut);
  const inner = inset(box, rim);
  const face = cutCorners(inner, Math.max(0, cut - rim * 0.6));

  if (lit) halo(painter, outline, palette.light ? palette.colours.accent : edge, 0.55, 28);
  else if (!sunk) halo(painter, outline, palette.night, palette.light ? 0.25 : 0.6, 14, 6);
  const band = new Path2D(outline);
  band.addPath(cutCorners(inset(inner, 2), cut));
  ctx.fillStyle = metal(ctx, box, edge);
  ctx.fill(band, 'evenodd');
  if (palette.light && !sunk) stroke(ctx, outline, palette.night, 2);

  fill(
    ctx,
    face,
    downwards(ctx, inner, [
      [0, tone.top],
      [1, tone.bottom],
    ]),
  );
  apart(ctx, () => {
    ctx.clip(face);
    const { x, y } = middle(box);
    if (marquee && plate.tone === 'gold') {
      fill(ctx, sunburst(x, y, box.w + box.h, 36), fade(darken(tone.bottom, 0.35), 0.3));
      glow(ctx, x, y + box.h * 0.3, box.w * 0.5, box.h * 0.5, tone.top, 1);
      halo(painter, face, darken(tone.bottom, 0.45), 0.7, 46);
    } else if (marquee) {
      fill(ctx, sunburst(x, y, box.w + box.h, 36), fade(palette.light ? tone.rim : '#ffffff', 0.045));
      if (!palette.light)
        glow(ctx, x, y, box.w * 0.55, box.h * 0.55, lighten(palette.colours.set, 0.15), 0.55);
    } else if (plate.tone !== 'dim') gloss(ctx, inner);
    if (plate.tone !== 'dim')
      glow(
        ctx,
        x,
        box.y + box.h,
        box.w * 0.55,
        Math.min(box.h * 0.4, 70),
        tone.rim,
        palette.light ? 0.08 : 0.3,
      );
    stroke(ctx, face, fade(palette.night, 0.55), 3);
  });
  if (marquee) bulbsAround(painter, inset(box, rim + 14), cut - 12, tone.rim);
  if (sunk) return;
  const glint = across(ctx, box, [
    [0.05, fade('#ffffff', 0)],
    [0.3, '#ffffff'],
    [0.7, fade('#ffffff', 0)],
  ]);
  fill(ctx, rectangle({ ...box, h: 2 }), glint);
}

/** The studio's lights, mirrored in the glass. */
function gloss(ctx: Context, { x, y, w, h }: Box): void {
  const depth = Math.min(h * 0.5, 70);
  const sheen = downwards(ctx, { y, h: depth }, [
    [0, fade('#ffffff', 0.16)],
    [1, fade('#ffffff', h > 140 ? 0 : 0.04)],
  ]);
  fill(ctx, rectangle({ x, y, w, h: depth }), sheen);
  const [start, lean] = [x + w * 0.16, h * 0.45];
  const streak = polygon([start, y], [start + 70, y], [start + 70 - lean, y + h], [start - lean, y + h]);
  fill(ctx, streak, fade('#ffffff', 0.035));
}

/** Lit, it is a solid jewel; unlit, an empty ring. */
export function paintLamp(painter: Painter, { box, tone: name, on }: MarkOf<'lamp'>): void {
  const { ctx, palette } = painter;
  const tone = palette.tones[name];
  const { x, y } = middle(box);
  const radius = box.h / 2;
  if (!on) {
    fill(ctx, oval(x, y, radius - 2), fade(palette.night, palette.light ? 0.1 : 0.6));
    stroke(ctx, oval(x, y, radius - 2), palette.tones.dim.rim, 3);
    return;
  }
  if (!painter.flat) glow(ctx, x, y, radius * 1.9, radius * 1.9, tone.rim, 0.7);
  fill(ctx, oval(x, y, radius), tone.bottom);
  stroke(ctx, oval(x, y, radius), palette.light ? palette.night : tone.top, 2);
  glow(ctx, x, y - radius * 0.3, radius * 0.9, radius * 0.75, '#ffffff', 0.95);
}
