import { box, type Fit, inset, onScreen } from '../box.ts';
import { paintMarks } from '../paint/paint.ts';
import { newCanvas, type PaintOptions, release, type Written } from '../paint/painter.ts';
import type { Piece } from '../piece.ts';

interface Painted {
  canvas: HTMLCanvasElement;
  written: Written[];
}

/**
 * Small canvases above the picture, so that a buzz is seen without waiting for a whole frame.
 * Those that may be wanted are painted beforehand, and a buzz only has to turn one on.
 */
export class InstantLayer {
  private readonly painted = new Map<string, Painted>();
  private shown: Painted | undefined;
  private shownPiece: Piece | undefined;
  private expected = new Map<string, Piece>();

  constructor(
    private readonly fit: Fit,
    private readonly options: PaintOptions,
  ) {}

  get written(): Written[] {
    return this.shown?.written ?? [];
  }

  /** Returns whether a piece has just appeared. */
  show(piece: Piece | undefined): boolean {
    const entry = piece && this.paintedFor(piece);
    this.shownPiece = piece;
    if (entry === this.shown) return false;
    this.shown?.canvas.classList.remove('lit');
    entry?.canvas.classList.add('lit');
    this.shown = entry;
    return Boolean(entry);
  }

  /** Names the pieces that may be shown next, and frees the other hidden ones. */
  expect(pieces: Piece[]): void {
    this.expected = new Map(pieces.map((piece) => [looksOf(piece), piece]));
    for (const [looks, entry] of this.painted)
      if (entry !== this.shown && !this.expected.has(looks)) this.drop(looks, entry);
  }

  /** Paints one expected piece, so that no frame is held up. Returns whether there was one. */
  prepare(): boolean {
    const [, piece] = [...this.expected].find(([looks]) => !this.painted.has(looks)) ?? [];
    return Boolean(piece && this.paintedFor(piece));
  }

  repaint(): void {
    this.destroy();
    this.show(this.shownPiece);
  }

  destroy(): void {
    for (const [looks, entry] of this.painted) this.drop(looks, entry);
  }

  private drop(looks: string, { canvas }: Painted): void {
    this.painted.delete(looks);
    canvas.remove();
    release(canvas);
  }

  private paintedFor(piece: Piece): Painted {
    const looks = looksOf(piece);
    const entry = this.painted.get(looks) ?? this.paint(piece);
    this.painted.set(looks, entry);
    return entry;
  }

  private paint(piece: Piece): Painted {
    const { fit, options } = this;
    const { x, y, w, h } = onScreen(inset(piece.box, -2), fit);
    const pixels = box(Math.floor(x), Math.floor(y), Math.ceil(w) + 1, Math.ceil(h) + 1);
    const ctx = newCanvas(pixels.w, pixels.h);
    const { canvas } = ctx;
    canvas.className = 'sign';
    canvas.ariaHidden = 'true';
    Object.assign(canvas.style, {
      left: `${(100 * pixels.x) / fit.width}%`,
      top: `${(100 * pixels.y) / fit.height}%`,
      width: `${(100 * pixels.w) / fit.width}%`,
      height: `${(100 * pixels.h) / fit.height}%`,
    });
    document.body.append(canvas);
    return { canvas, written: paintMarks(ctx, piece.marks, pixels, fit, { ...options, flat: true }) };
  }
}

const looksOf = (piece: Piece) => JSON.stringify([piece.box, piece.marks]);
