import { Tween } from '@tweenjs/tween.js';
import { Container, Sprite, type Texture } from 'pixi.js';
import { newCanvas } from '../paint/painter.ts';
import type { Flourish } from '../scenes/definition.ts';
import { cannons, confetti, type EffectTools, searchlights, shine, sparks } from './effects.ts';
import type { RenderContext } from './piece-sprite.ts';

/** Plays a flourish into `parent`, and returns the function that ends it early. It leaves nothing behind. */
export function play(flourish: Flourish, context: RenderContext, parent: Container): () => void {
  const { surface, fit } = context;
  const layer = parent.addChild(new Container({ visible: false }));
  const textures: Texture[] = [];
  const tools: EffectTools = {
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
    'from' in flourish
      ? { sparks, cannons, shine }[flourish.kind](tools, flourish.from)
      : { confetti, searchlights }[flourish.kind](tools);
  const tween = new Tween({ time: 0 }).to({ time: 1 }, effect.ms).delay(flourish.wait ?? 0);
  tween.onUpdate(({ time }) => {
    layer.visible = true;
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
  context.tweens.add(tween.onComplete(end).start(context.time));
  return end;
}
