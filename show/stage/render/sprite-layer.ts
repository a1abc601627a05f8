import { Container } from 'pixi.js';
import type { MarkTest } from '../marks.ts';
import type { Written } from '../paint/painter.ts';
import type { Piece } from '../piece.ts';
import { PieceSprite, type RenderContext } from './piece-sprite.ts';

/** A new scene is painted over several frames, about this much area in each, so that motion starts at once. */
const PAINT_PER_FRAME = 250_000;

/** Keeps a sprite for each piece of the picture, back to front. */
export class SpriteLayer {
  readonly container = new Container({ sortableChildren: true });
  private entries = new Map<string, PieceSprite>();

  constructor(private readonly context: RenderContext) {}

  get written(): Written[] {
    return [...this.entries.values()].flatMap((entry) => entry.written);
  }

  show(pieces: Piece[], animate: boolean): void {
    const leaving = this.entries;
    this.entries = new Map();
    pieces.forEach((piece, order) => {
      const known = leaving.get(piece.key);
      leaving.delete(piece.key);
      known?.update(piece, animate);
      const entry = known ?? new PieceSprite(this.context, piece, animate);
      if (!known) this.container.addChild(entry.sprite);
      entry.sprite.zIndex = order;
      this.entries.set(piece.key, entry);
    });
    for (const entry of leaving.values()) entry.destroy();
  }

  /** Returns whether any entering piece is left for the next frame. */
  refresh(): boolean {
    let painted = 0;
    let behind = false;
    for (const entry of this.entries.values()) {
      const { unpainted } = entry;
      if (unpainted && painted && painted + unpainted > PAINT_PER_FRAME) behind = true;
      else {
        entry.refresh();
        painted += unpainted;
      }
    }
    return behind;
  }

  repaint(which: MarkTest): void {
    for (const entry of this.entries.values()) entry.repaint(which);
  }

  destroy(): void {
    this.show([], false);
    this.container.destroy();
  }
}
