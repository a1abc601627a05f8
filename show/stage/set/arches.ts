import { darken, fade, lighten, mix } from '../paint/colour.ts';
import { bulb, neon } from '../paint/light.ts';
import { apart, type Context, fill, outwards, type Stops, stroke } from '../paint/painter.ts';
import type { Palette } from '../paint/palette.ts';
import { arc, oval, TURN } from '../paint/shapes.ts';

export const CENTRE = { x: 960, y: 500 };

/** From the back of the set to the front: each is larger and heavier than the last. */
const ARCHES = [
  { radius: 330, width: 22 },
  { radius: 450, width: 32 },
  { radius: 600, width: 46 },
  { radius: 790, width: 66 },
  { radius: 1030, width: 92 },
  { radius: 1340, width: 124 },
];

interface Arch {
  radius: number;
  width: number;
  colour: string;
}

const ring = (radius: number) => oval(CENTRE.x, CENTRE.y, radius);

function band(ctx: Context, from: number, to: number, stops: Stops): void {
  stroke(ctx, ring((from + to) / 2), outwards(ctx, CENTRE.x, CENTRE.y, from, to, stops), to - from);
}

/** Angles for lights set evenly round an arch, the same on the left as on the right. */
const around = (count: number) => Array.from({ length: count }, (_, i) => (i * TURN) / count - TURN / 4);

const PAINT_BY_STYLE: Record<Palette['arches'], (ctx: Context, arch: Arch, palette: Palette) => void> = {
  neon(ctx, { radius, width, colour }) {
    neon(ctx, ring(radius), colour, width / 9);
    for (const angle of around(72)) {
      const cell = arc(CENTRE.x, CENTRE.y, radius + width * 0.58, angle - 0.028, angle + 0.028);
      stroke(ctx, cell, fade(lighten(colour, 0.3), 0.2 + 0.55 * Math.cos(angle * 3) ** 4), width * 0.24);
    }
  },
  bulbs(ctx, { radius, width }, { colours }) {
    for (const edge of [radius, radius + width])
      stroke(ctx, ring(edge), darken(colours.accent, 0.25), width / 13);
    for (const angle of around(60)) {
      const reach = radius + width / 2;
      bulb(ctx, CENTRE.x + Math.cos(angle) * reach, CENTRE.y + Math.sin(angle) * reach, width / 8, '#ffb347');
    }
  },
  panels(ctx, { radius, width, colour }) {
    stroke(ctx, ring(radius), lighten(colour, 0.25), width / 7);
    for (const angle of around(24)) {
      const cell = arc(CENTRE.x, CENTRE.y, radius + width * 0.58, angle - 0.1, angle + 0.1);
      stroke(ctx, cell, fade(colour, 0.22), width * 0.2);
    }
  },
};

export function paintArches(ctx: Context, palette: Palette): void {
  const { light, night, colours } = palette;
  ARCHES.forEach(({ radius, width }, depth) => {
    const colour = depth % 2 ? mix(colours.set, palette.colours.a, 0.45) : palette.wash;
    const spill = palette.arches === 'bulbs' ? colours.set : colour;
    // Each arch lights the wall inside it, or in daylight shades it.
    band(ctx, radius - width * 2, radius, [
      [0, fade(spill, 0)],
      [0.6, fade(spill, light ? 0.06 : 0.14)],
      [1, fade(spill, light ? 0.3 : 0.55)],
    ]);
    band(ctx, radius + width, radius + width * 2.2, [
      [0, fade(night, light ? 0.16 : 0.8)],
      [1, fade(night, 0)],
    ]);
    band(ctx, radius, radius + width, [
      [0, light ? lighten(colours.set, 0.82) : mix(spill, night, 0.45)],
      [0.25, light ? '#ffffff' : mix(colours.set, night, 0.78)],
      [0.92, light ? '#ffffff' : night],
      [1, light ? lighten(colours.set, 0.7) : mix(colours.set, night, 0.5)],
    ]);
    apart(ctx, () => PAINT_BY_STYLE[palette.arches](ctx, { radius, width, colour }, palette));
  });
}

/** The wall behind the arches: a screen of dots that brighten towards the middle. */
export function paintDots(ctx: Context, palette: Palette): void {
  const dots = new Path2D();
  for (let radius = 60; radius < 1000; radius += 26) {
    for (const angle of around(2 * Math.round(radius / 8.5))) {
      dots.rect(CENTRE.x + Math.cos(angle) * radius - 2, CENTRE.y + Math.sin(angle) * radius - 2, 4, 4);
    }
  }
  const colour = lighten(palette.colours.set, palette.light ? 0.3 : 0.6);
  const light = outwards(ctx, CENTRE.x, CENTRE.y, 0, 1000, [
    [0, fade(colour, 0.5)],
    [1, fade(colour, 0.08)],
  ]);
  fill(ctx, dots, light);
}
