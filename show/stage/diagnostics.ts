import { onScreen } from './box.ts';
import type { FreshRuling } from './fresh-ruling.ts';
import type { Stage } from './stage.ts';

/** What the page will say about itself, as `window.stage`. Boxes are in the canvas's pixels. */
export const diagnosticsOf = (stage: Stage, ruling: FreshRuling) =>
  Object.freeze({
    get renderer() {
      return stage.renderer.surface.name;
    },
    get framesDrawn() {
      return stage.renderer.surface.framesDrawn;
    },
    get textures() {
      return stage.renderer.surface.textures;
    },
    /** The picture has been drawn and nothing is moving or about to leave. */
    get settled() {
      return (
        stage.renderer.surface.framesDrawn > 0 &&
        !stage.renderer.busy &&
        !stage.images.busy &&
        !ruling.lasts &&
        document.fonts.status === 'loaded'
      );
    },
    get texts() {
      const { fit } = stage;
      return stage.renderer.written.map(({ text, size, box, room }) => ({
        text,
        size: size * fit.scale,
        box: onScreen(box, fit),
        room: onScreen(room, fit),
      }));
    },
  });
