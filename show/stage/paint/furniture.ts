import { inset, middle } from '../box.ts';
import type { MarkOf } from '../marks.ts';
import { darken, fade, lighten } from './colour.ts';
import { glow, neon } from './light.ts';
import { across, downwards, fill, halo, outwards, type Painter, stroke } from './painter.ts';
import { metal } from './plate.ts';
import { arc, oval, polygon, rectangle, TURN } from './shapes.ts';

/** How far a desk's reflection reaches below its foot. */
export const REFLECTION = 56;

/** A podium, seen from a little above: a worktop, a body with lit edges, and its image in the floor. */
export function paintDesk({ ctx, palette }: Painter, { box, tone: name, lit }: MarkOf<'desk'>): void {
  const { x, y, w } = box;
  const foot = y + box.h - REFLECTION;
  const { panel } = palette.tones;
  const colour = name === 'a' || name === 'b' ? palette.colours[name] : palette.colours.accent;
  const [lip, taper] = [y + 20, 16];

  const image = downwards(ctx, { y: foot, h: REFLECTION }, [
    [0, fade(colour, lit ? 0.6 : 0.25)],
    [1, fade(colour, 0)],
  ]);
  const base: [number, number][] = [
    [x + w - taper - 6, foot],
    [x + taper + 6, foot],
  ];
  fill(ctx, polygon(...base, [x + taper, y + box.h], [x + w - taper, y + box.h]), image);
  glow(ctx, x + w / 2, foot, w * 0.56, 30, lit ? colour : palette.night, 0.9);

  const body = polygon([x + 6, lip], [x + w - 6, lip], ...base);
  const [side, front] = palette.light
    ? [lighten(colour, lit ? 0.2 : 0.72), lighten(colour, lit ? 0.55 : 0.95)]
    : [palette.night, panel.top];
  fill(
    ctx,
    body,
    across(ctx, box, [
      [0, side],
      [0.35, front],
      [1, side],
    ]),
  );
  const edges = new Path2D(
    `M${x + 7} ${lip + 8}L${x + taper + 6} ${foot}H${x + w - taper - 6}L${x + w - 7} ${lip + 8}`,
  );
  if (lit) neon(ctx, edges, colour, 5);
  else stroke(ctx, edges, palette.light ? colour : darken(colour, 0.35), 3);

  const worktop = downwards(ctx, { y, h: 20 }, [
    [0, darken(colour, lit ? 0.2 : 0.75)],
    [1, lit ? lighten(colour, 0.8) : darken(colour, 0.25)],
  ]);
  fill(ctx, polygon([x + 44, y], [x + w - 44, y], [x + w, lip], [x, lip]), worktop);
  const rail = { x, y: lip, w, h: 10 };
  fill(ctx, rectangle(rail), metal(ctx, rail, colour));
}

/** A round gauge in a metal bezel, with `on` of its `steps` lit. */
export function paintDial(painter: Painter, { box, tone: name, steps, on }: MarkOf<'dial'>): void {
  const { ctx, palette } = painter;
  const { x, y } = middle(box);
  const radius = box.h / 2;
  const alarm = name === 'bad';
  const face = palette.tones[alarm ? 'bad' : 'deep'];
  const colour = alarm ? '#ffffff' : lighten(palette.tones[name].rim, 0.1);
  const bezel = metal(ctx, box, alarm ? face.rim : palette.tones.panel.rim);
  halo(painter, oval(x, y, radius), alarm ? face.top : palette.night, 0.55, 20);
  fill(ctx, oval(x, y, radius), bezel);
  const glass = outwards(ctx, x, y - radius * 0.4, 0, radius * 1.3, [
    [0, face.top],
    [1, alarm ? darken(face.bottom, 0.3) : palette.night],
  ]);
  fill(ctx, oval(x, y, radius - 7), glass);

  const step = TURN / steps;
  const gap = Math.min(step * 0.3, 0.06);
  const track = inset(box, 13 + radius * 0.06).h / 2;
  for (let i = 0; i < steps; i++) {
    const start = i * step - TURN / 4;
    const segment = arc(x, y, track, start + gap / 2, start + step - gap / 2);
    stroke(ctx, segment, i < on ? colour : fade('#ffffff', 0.12), radius * 0.12);
  }
}
