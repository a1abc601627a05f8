import { Easing, type Group, Tween } from '@tweenjs/tween.js';
import { Sprite, Texture } from 'pixi.js';
import { type Box, box, type Fit } from '../box.ts';
import type { MarkTest } from '../marks.ts';
import { paintMarks, pixelsOf } from '../paint/paint.ts';
import { type Context, newCanvas, type PaintOptions, type Written } from '../paint/painter.ts';
import type { Piece } from '../piece.ts';
import { AWAY_MS, glide, isEdgeOn, MOVES, type Motion, type Pose, REST, ROLL, rolledTo } from './moves.ts';
import type { Surface } from './surface.ts';

/** What the sprites of one picture share. */
export interface RenderContext {
  surface: Surface;
  tweens: Group;
  fit: Fit;
  options: PaintOptions;
  /** The `performance.now()` that new moves count from. */
  time: number;
}

/** What a piece looks like, wherever it stands. */
const looksOf = ({ box: at, marks, revision }: Piece) =>
  JSON.stringify([
    revision,
    at.w,
    at.h,
    marks.map((m) => ({ ...m, box: { ...m.box, x: m.box.x - at.x, y: m.box.y - at.y } })),
  ]);

const amountOf = (piece: Piece) => piece.marks.find((mark) => mark.kind === 'money')?.amount;

/** A piece on the stage: its sprite, its texture and whatever move it is making. */
export class PieceSprite {
  readonly sprite = new Sprite({ anchor: 0.5, visible: false });
  written: Written[] = [];

  /** Null once its face has been turned away. */
  private looks: string | null;
  private ctx: Context | null = null;
  private pose = { ...REST };
  private covers: Box | null = null;
  private moving: Tween | null = null;
  private rolling: Tween<{ time: number }> | null = null;
  private rolled: number | null = null;
  private swell = 1;
  private waiting = false;
  private needs: 'paint' | 'place' | null = 'paint';

  constructor(
    private readonly context: RenderContext,
    private piece: Piece,
    animate: boolean,
  ) {
    this.looks = looksOf(piece);
    if (!animate) return;
    const { from, enter, wait = 0, rollFrom, emerges = false } = piece;
    if (from) this.move(glide(from.x - piece.box.x, from.y - piece.box.y), wait, emerges);
    else if (enter) this.move(MOVES[enter], wait, true);
    if (rollFrom !== undefined) this.roll(rollFrom, wait);
  }

  /** The area that has yet to be painted before it can enter. */
  get unpainted(): number {
    return !this.ctx && this.moving && !this.waiting ? this.piece.box.w * this.piece.box.h : 0;
  }

  /** If the next picture's piece will open from edge-on, stands this one so, and returns true. It needs no painting. */
  turnEdgeOn(next: Piece): boolean {
    const { change, box: at } = next;
    const from = change && change !== 'roll' && change !== 'over' && MOVES[change].from;
    if (!from || !isEdgeOn(from) || this.needs === 'paint') return false;
    if (at.x !== this.piece.box.x || at.y !== this.piece.box.y || looksOf(next) === this.looks) return false;
    this.settle();
    this.pose = { ...REST, ...from };
    this.looks = null;
    this.needs = 'place';
    return true;
  }

  /** Takes the next picture's piece. Whatever this one was doing is overtaken. */
  update(piece: Piece, animate: boolean): void {
    const before = this.piece;
    this.piece = piece;
    const [dx, dy] = [before.box.x - piece.box.x, before.box.y - piece.box.y];
    const looks = looksOf(piece);
    if (looks === this.looks && !dx && !dy) return;
    this.looks = looks;
    const shown = this.rolled ?? amountOf(before);
    const { x, y } = this.pose;
    const painted = this.needs !== 'paint';
    this.settle();
    if (!animate) return;
    if (dx || dy) this.move(glide(dx + x, dy + y), 0, false);
    else if (piece.change === 'over') this.turnOver(painted);
    else if (piece.change && piece.change !== 'roll') this.move(MOVES[piece.change], 0, false);
    if (piece.change === 'roll' && shown !== undefined) this.roll(shown, 0);
  }

  /** Plays its way out, if it has one, and then calls `gone`. */
  leave(animate: boolean, gone: () => void): void {
    const { leave } = this.piece;
    if (animate && leave && this.sprite.visible) this.away(MOVES[leave].from, gone);
    else gone();
  }

  /** Brings the sprite up to date. Painting waits until a piece is due, which spreads a scene's work. */
  refresh(): void {
    if (!this.needs || this.waiting) return;
    const { surface, fit } = this.context;
    const pixels = pixelsOf(this.piece.box, fit);
    if (this.needs === 'paint') this.paint(pixels);
    this.needs = null;
    const { x, y, alpha } = this.pose;
    const [wide, tall] = [this.pose.wide * this.swell, this.pose.tall * this.swell];
    const centre = {
      x: pixels.x + pixels.w / 2 + Math.round(x * fit.scale),
      y: pixels.y + pixels.h / 2 + Math.round(y * fit.scale),
    };
    this.sprite.position.copyFrom(centre);
    this.sprite.scale.set(wide, tall);
    this.sprite.alpha = Math.min(1, alpha);
    this.sprite.visible = true;
    const [w, h] = [pixels.w * wide, pixels.h * tall];
    if (this.covers) surface.touch(this.covers);
    this.covers = box(centre.x - w / 2, centre.y - h / 2, w, h);
    surface.touch(this.covers);
  }

  repaint(which: MarkTest): void {
    if (this.piece.marks.some(which)) this.needs = 'paint';
  }

  destroy(): void {
    this.settle();
    if (this.covers) this.context.surface.touch(this.covers);
    this.dropTexture();
    this.sprite.destroy();
  }

  private paint(pixels: Box): void {
    const { surface, fit, options } = this.context;
    if (this.ctx?.canvas.width !== pixels.w || this.ctx.canvas.height !== pixels.h) {
      this.dropTexture();
      this.ctx = newCanvas(pixels.w, pixels.h);
      this.sprite.texture = surface.texture(this.ctx.canvas);
    }
    const amount = this.rolled;
    const marks = this.piece.marks.map((mark) =>
      mark.kind === 'money' && amount !== null ? { ...mark, amount } : mark,
    );
    this.written = paintMarks(this.ctx, marks, pixels, fit, options);
    this.sprite.texture.source.update();
  }

  private dropTexture(): void {
    const { texture } = this.sprite;
    this.sprite.texture = Texture.EMPTY;
    if (this.ctx) this.context.surface.free(texture);
  }

  private settle(): void {
    this.moving?.remove();
    this.rolling?.remove();
    this.moving = this.rolling = this.rolled = null;
    this.pose = { ...REST };
    this.swell = 1;
    this.waiting = false;
    this.needs = 'paint';
  }

  private move({ from, ms, ease }: Motion, wait: number, hidden: boolean): void {
    this.pose = { ...REST, ...from };
    this.waiting = hidden && wait > 0;
    const tween = new Tween(this.pose).to(REST, ms).easing(ease).delay(wait);
    tween.onUpdate(() => {
      this.waiting = false;
      this.needs ??= 'place';
    });
    this.moving = tween.onComplete(() => tween.remove()).start(this.context.time);
    this.context.tweens.add(tween);
  }

  private away(to: Partial<Pose>, then: () => void): void {
    this.moving?.remove();
    const tween = new Tween(this.pose).to({ ...REST, ...to }, AWAY_MS).easing(Easing.Quadratic.In);
    tween.onUpdate(() => {
      this.needs ??= 'place';
    });
    tween.onComplete(() => {
      tween.remove();
      then();
    });
    this.moving = tween.start(this.context.time);
    this.context.tweens.add(tween);
  }

  private turnOver(painted: boolean): void {
    const open = () => {
      this.needs = 'paint';
      this.move(MOVES.flip, 0, false);
    };
    if (painted) {
      this.needs = 'place';
      this.away(MOVES.flip.from, open);
    } else open();
  }

  private roll(from: number, wait: number): void {
    const amount = amountOf(this.piece);
    if (amount === undefined || amount === from) return;
    this.rolled = from;
    const tween = new Tween({ time: 0 }).to({ time: 1 }, ROLL.ms).delay(wait);
    tween.onUpdate(({ time }) => {
      const rolled = rolledTo(from, amount, time);
      this.needs = rolled === this.rolled ? (this.needs ?? 'place') : 'paint';
      this.rolled = rolled;
      this.swell = 1 + ROLL.swell * 4 * time * (1 - time);
    });
    tween.onComplete(() => {
      this.rolled = null;
      tween.remove();
    });
    this.rolling = tween.start(this.context.time);
    this.context.tweens.add(tween);
  }
}
