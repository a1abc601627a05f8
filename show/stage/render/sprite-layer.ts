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
  private readonly leaving = new Set<PieceSprite>();

  constructor(private readonly context: RenderContext) {}

  get written(): Written[] {
    return [...this.entries.values()].flatMap((entry) => entry.written);
  }

  /** Returns whether any of the next picture's pieces has begun to turn over. */
  turnEdgeOn(pieces: Piece[]): boolean {
    return pieces.filter((piece) => this.entries.get(piece.key)?.turnEdgeOn(piece)).length > 0;
  }

  show(pieces: Piece[], animate: boolean, cut: boolean): void {
    const leave = animate && !cut;
    for (const entry of leave ? [] : this.leaving) this.drop(entry);
    const before = this.entries;
    const arrival = pieces.findIndex(({ key }) => !before.has(key));
    const firstNew = arrival < 0 ? pieces.length : arrival;
    this.entries = new Map();
    pieces.forEach((piece, order) => {
      const known = before.get(piece.key);
      before.delete(piece.key);
      known?.update(piece, animate);
      const entry = known ?? new PieceSprite(this.context, piece, animate);
      if (!known) this.container.addChild(entry.sprite);
      entry.sprite.zIndex = order;
      this.entries.set(piece.key, entry);
    });
    for (const entry of before.values()) {
      // What leaves goes behind what arrives, and keeps its own order.
      entry.sprite.zIndex = firstNew - 1 / (entry.sprite.zIndex + 2);
      this.leaving.add(entry);
      entry.leave(leave, () => this.drop(entry));
    }
  }

  private drop(entry: PieceSprite): void {
    this.leaving.delete(entry);
    entry.destroy();
  }

  /** Returns whether any entering piece is left for the next frame. */
  refresh(): boolean {
    let painted = 0;
    let behind = false;
    for (const entry of this.leaving) entry.refresh();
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
    this.show([], false, true);
    this.container.destroy();
  }
}
