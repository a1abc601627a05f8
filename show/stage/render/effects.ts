import { Easing } from '@tweenjs/tween.js';
import type { Sprite, Texture } from 'pixi.js';
import { type Box, box, inset, onScreen } from '../box.ts';
import { fade, lighten } from '../paint/colour.ts';
import { cone, flare } from '../paint/light.ts';
import { across, type Context } from '../paint/painter.ts';
import type { RenderContext } from './piece-sprite.ts';

export interface Effect {
  ms: number;
  /** The pixels it may cover. Without them, the whole screen. */
  area?: Box;
  /** Places its sprites for a moment from 0 to 1. */
  pose(time: number): void;
}

export interface EffectTools {
  context: RenderContext;
  paint(w: number, h: number, draw: (ctx: Context) => void): Texture;
  sprite(texture: Texture): Sprite;
}

/** Evenly scattered numbers from 0 to 1, the same in every show. */
const scatter = (index: number, lane: number) => ((index + 1) * Math.sqrt([2, 3, 5, 7, 11][lane] ?? 13)) % 1;

function papers({ context, paint, sprite }: EffectTools, each: number): Sprite[] {
  const { accent, a, b } = context.options.palette.colours;
  const textures = [accent, lighten(accent, 0.6), '#ffffff', a, b].map((colour) =>
    paint(22, 13, (ctx) => {
      ctx.fillStyle = colour;
      ctx.fillRect(1, 1, 20, 11);
    }),
  );
  return Array.from({ length: each }, () => textures.map(sprite)).flat();
}

/** Paper that falls over the whole picture. */
export function confetti(tools: EffectTools): Effect {
  const { fit } = tools.context;
  const flakes = papers(tools, 36);
  return {
    ms: 6000,
    pose(time) {
      flakes.forEach((flake, i) => {
        const near = 0.6 + scatter(i, 0) * 0.8;
        const fall = (time - scatter(i, 1) * 0.42) * (1.2 + near);
        const sway = Math.sin(time * 14 + i) * 40 * fit.scale;
        flake.position.set(scatter(i, 2) * fit.width + sway, fall * fit.height - 30 * fit.scale);
        flake.rotation = i + time * (scatter(i, 3) - 0.5) * 30;
        flake.scale.set(near, near * Math.cos(time * 15 + i));
      });
    },
  };
}

export function searchlights({ context: { fit, options }, paint, sprite }: EffectTools): Effect {
  const beam = paint(220, 1000, (ctx) => {
    ctx.translate(110, 0);
    cone(ctx, 1000, 220, lighten(options.palette.colours.accent, 0.3), 0.9);
  });
  const lamps = [-1, 1].map((side) => ({ side, light: sprite(beam) }));
  return {
    ms: 3600,
    pose(time) {
      for (const { side, light } of lamps) {
        light.anchor.set(0.5, 0);
        light.position.set(fit.width / 2 + side * 720 * fit.scale, fit.top + 800 * fit.scale);
        light.rotation = Math.PI - side * (0.25 - 0.6 * Math.cos(time * Math.PI * 3));
        light.alpha = Math.min(1, time * 8, (1 - time) * 4);
      }
    },
  };
}

export function sparks({ context: { fit, options }, paint, sprite }: EffectTools, from: Box): Effect {
  const star = paint(90, 44, (ctx) => flare(ctx, 45, 22, 20, options.palette.colours.accent));
  const stars = Array.from({ length: 26 }, () => sprite(star));
  const { x, y, w, h } = onScreen(from, fit);
  const [reach, margin] = [110 * fit.scale, 190 * fit.scale];
  return {
    ms: 900,
    area: box(x - margin, y - margin, w + 2 * margin, h + 2 * margin),
    pose(time) {
      const flown = Easing.Cubic.Out(time) * reach;
      stars.forEach((spark, i) => {
        const [along, side] = [scatter(i, 0), i % 2 ? 1 : -1];
        const lift = side * (h / 2 + flown * scatter(i, 1));
        spark.position.set(x + along * w + (along - 0.5) * 2 * flown, y + h / 2 + lift);
        spark.scale.set((0.6 + scatter(i, 2)) * (1 - time * time));
      });
    },
  };
}

/** Paper that is fired up from both lower corners of a box. The larger the box, the more of it. */
export function cannons(tools: EffectTools, from: Box): Effect {
  const { fit } = tools.context;
  const flakes = papers(tools, Math.round(from.w / 55));
  const { x, y, w, h } = onScreen(from, fit);
  return {
    ms: 2600,
    area: inset(box(x, y, w, h), -50 * fit.scale),
    pose(time) {
      const flown = 1 - Math.exp(-8 * time);
      flakes.forEach((flake, i) => {
        const inwards = flown * (0.02 + 0.42 * scatter(i, 0)) * w;
        const height = (0.3 + 0.7 * scatter(i, 1)) * (flown - 0.55 * time ** 1.6) * h;
        const size = (0.8 + scatter(i, 2) * 0.7) * (from.w / 1300) * Math.min(1, (1 - time) * 5);
        flake.position.set(i % 2 ? x + inwards : x + w - inwards, y + h - height);
        flake.rotation = i + time * (scatter(i, 3) - 0.5) * 16;
        flake.scale.set(size, size * Math.cos(time * 8 + i));
      });
    },
  };
}

/** A gleam that crosses a plate once. */
export function shine({ context: { fit }, paint, sprite }: EffectTools, from: Box): Effect {
  const [band, lean, tall] = [150, from.h * 0.35, from.h - 12];
  const gleam = sprite(
    paint(band + lean, tall, (ctx) => {
      ctx.transform(1, 0, -lean / tall, 1, lean, 0);
      ctx.fillStyle = across(ctx, { x: 0, w: band }, [
        [0, fade('#ffffff', 0)],
        [0.5, fade('#ffffff', 0.75)],
        [1, fade('#ffffff', 0)],
      ]);
      ctx.fillRect(0, 0, band, tall);
    }),
  );
  const { x, y, w, h } = onScreen(inset(from, (band + lean) / 2, 0), fit);
  return {
    ms: 700,
    area: onScreen(from, fit),
    pose(time) {
      gleam.position.set(x + w * Easing.Sinusoidal.InOut(time), y + h / 2);
      gleam.alpha = Math.min(1, time * 5, (1 - time) * 5);
    },
  };
}
