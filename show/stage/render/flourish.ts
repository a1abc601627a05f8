import { Easing, Tween } from '@tweenjs/tween.js';
import { Container, Sprite, type Texture } from 'pixi.js';
import { type Box, box, onScreen } from '../box.ts';
import { lighten } from '../paint/colour.ts';
import { cone, flare } from '../paint/light.ts';
import { type Context, newCanvas } from '../paint/painter.ts';
import type { Flourish } from '../scenes/definition.ts';
import type { RenderContext } from './piece-sprite.ts';

interface Effect {
  ms: number;
  /** The pixels it may cover. Without them, the whole screen. */
  area?: Box;
  /** Places its sprites for a moment from 0 to 1. */
  pose(time: number): void;
}

interface FlourishTools {
  context: RenderContext;
  paint(w: number, h: number, draw: (ctx: Context) => void): Texture;
  sprite(texture: Texture): Sprite;
}

/** Evenly scattered numbers from 0 to 1, the same in every show. */
const scatter = (index: number, lane: number) => ((index + 1) * Math.sqrt([2, 3, 5, 7, 11][lane] ?? 13)) % 1;

function confetti({ context: { fit, options }, paint, sprite }: FlourishTools): Effect {
  const { accent, a, b } = options.palette.colours;
  const papers = [accent, lighten(accent, 0.6), accent, a, b].map((colour) =>
    paint(22, 13, (ctx) => {
      ctx.fillStyle = colour;
      ctx.fillRect(1, 1, 20, 11);
    }),
  );
  const flakes = Array.from({ length: 36 }, () => papers.map(sprite)).flat();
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

function searchlights({ context: { fit, options }, paint, sprite }: FlourishTools): Effect {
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

function sparks({ context: { fit, options }, paint, sprite }: FlourishTools, from: Box): Effect {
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

/** Plays a flourish into `parent`, and returns the function that ends it early. It leaves nothing behind. */
export function play(flourish: Flourish, context: RenderContext, parent: Container): () => void {
  const { surface, fit } = context;
  const layer = parent.addChild(new Container());
  const textures: Texture[] = [];
  const tools: FlourishTools = {
    context,
    paint(w, h, draw) {
      const ctx = newCanvas(w * fit.scale, h * fit.scale);
      ctx.scale(fit.scale, fit.scale);
      draw(ctx);
      const texture = surface.texture(ctx.canvas);
      textures.push(texture);
      return texture;
    },
    sprite: (texture) => layer.addChild(new Sprite({ texture, anchor: 0.5 })),
  };
  const effect =
    flourish.kind === 'sparks'
      ? sparks(tools, flourish.from)
      : { confetti, searchlights }[flourish.kind](tools);
  const tween = new Tween({ time: 0 }).to({ time: 1 }, effect.ms).onUpdate(({ time }) => {
    effect.pose(time);
    surface.touch(effect.area);
  });
  function end() {
    if (layer.destroyed) return;
    tween.remove();
    layer.destroy({ children: true });
    for (const texture of textures) surface.free(texture);
    surface.touch(effect.area);
  }
  effect.pose(0);
  context.tweens.add(tween.onComplete(end).start());
  return end;
}
