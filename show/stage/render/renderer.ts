import { Group } from '@tweenjs/tween.js';
import { Container, Sprite } from 'pixi.js';
import type { Fit } from '../box.ts';
import type { MarkTest } from '../marks.ts';
import type { PaintOptions, Written } from '../paint/painter.ts';
import type { Piece } from '../piece.ts';
import type { Flourish } from '../scenes/definition.ts';
import { paintSet } from '../set/paint-set.ts';
import { play } from './flourish.ts';
import { InstantLayer } from './instant-layer.ts';
import type { RenderContext } from './piece-sprite.ts';
import { SpriteLayer } from './sprite-layer.ts';
import { Surface } from './surface.ts';

interface Layers {
  context: RenderContext;
  sprites: SpriteLayer;
  instants: InstantLayer;
  set: Sprite | null;
}

export interface PictureUpdate {
  pieces: Piece[];
  animate: boolean;
  /** The show has moved on, so what is no longer in the picture goes at once. */
  cut: boolean;
  flourishes: Flourish[];
  /** Called with the picture's first frame, out of a buzz's way. Gives the instant pieces that may be shown next. */
  afterwards(): Piece[];
  /** Called in the first frame after `at`, unless another picture has come. */
  expires?: { at: number; call(): void };
}

/** Puts pictures on the screen. It asks for frames only while something is changing. */
export class StageRenderer {
  readonly surface: Surface;
  private readonly tweens = new Group();
  private readonly behind = new Container();
  private readonly inFront = new Container();
  private layers: Layers | null = null;
  private next: PictureUpdate | null = null;
  private expires: PictureUpdate['expires'];
  private flourishEnds: (() => void)[] = [];
  private frameAsked = false;
  private framesToYield = 0;
  /** When the next picture's pieces were turned edge-on, if they have been. */
  private turnedAt: number | null = null;

  constructor(transparent: boolean, onRepair: () => void) {
    this.surface = new Surface(transparent, onRepair);
  }

  get busy(): boolean {
    return this.frameAsked;
  }

  get written(): Written[] {
    return this.layers ? [...this.layers.sprites.written, ...this.layers.instants.written] : [];
  }

  /** Starts again with no pieces, for a new look or size of screen. */
  reset(fit: Fit, options: PaintOptions, withSet: boolean): void {
    const { surface, tweens } = this;
    this.endFlourishes();
    this.layers?.sprites.destroy();
    this.layers?.instants.destroy();
    if (this.layers?.set) {
      const { texture } = this.layers.set;
      this.layers.set.destroy();
      surface.free(texture);
    }
    surface.resize(fit.width, fit.height);
    const context = { surface, tweens, fit, options, time: 0 };
    const sprites = new SpriteLayer(context);
    const set = withSet ? surface.root.addChild(new Sprite(surface.texture(paintSet(fit, options)))) : null;
    surface.root.addChild(this.behind, sprites.container, this.inFront);
    this.layers = { context, sprites, instants: new InstantLayer(fit, options), set };
  }

  show({ pieces, animate, cut, flourishes, afterwards, expires }: PictureUpdate): void {
    if (!this.layers) return;
    this.expires = expires;
    const instant = pieces.find((piece) => piece.instant);
    // The instant piece gets to the screen sooner if the rest of the picture keeps out of its way.
    if (this.layers.instants.show(instant)) this.framesToYield = 2;
    this.next = {
      pieces: pieces.filter((piece) => piece !== instant),
      animate: animate && this.next?.animate !== false,
      cut: cut || !!this.next?.cut,
      flourishes: [...(this.next?.flourishes ?? []), ...flourishes],
      afterwards,
    };
    this.askForFrame();
  }

  /** Paints the pieces that have such a mark again, without disturbing their moves. */
  repaint(which: MarkTest = () => true): void {
    this.layers?.sprites.repaint(which);
    this.layers?.instants.repaint();
    this.askForFrame();
  }

  /** Ends every flourish. */
  endFlourishes(): void {
    for (const end of this.flourishEnds.splice(0)) end();
    if (this.next) this.next.flourishes = [];
  }

  private askForFrame(): void {
    if (this.frameAsked) return;
    this.frameAsked = true;
    requestAnimationFrame(() => this.frame());
  }

  private frame(): void {
    if (this.expires && performance.now() >= this.expires.at) this.expires.call();
    this.frameAsked = false;
    if (this.framesToYield > 0) this.framesToYield--;
    else this.advance();
    if (this.next || this.expires || this.tweens.getAll().length) this.askForFrame();
  }

  private advance(): void {
    if (!this.layers) return;
    const { context, sprites, instants } = this.layers;
    const now = performance.now();
    if (this.next) this.begin(this.next, this.layers, now);
    context.time = now;
    this.tweens.update(now);
    if (sprites.refresh() || instants.prepare()) this.askForFrame();
    this.surface.draw();
  }

  /** What turns over starts edge-on, where no face shows. So that frame goes out first, and the painting waits for the next. */
  private begin(picture: PictureUpdate, { context, sprites, instants }: Layers, now: number): void {
    const { pieces, animate, cut, flourishes, afterwards } = picture;
    if (animate && this.turnedAt === null && sprites.turnEdgeOn(pieces)) {
      this.turnedAt = now;
      return;
    }
    context.time = this.turnedAt ?? now;
    this.next = this.turnedAt = null;
    sprites.show(pieces, animate, cut);
    instants.expect(afterwards());
    for (const flourish of flourishes) {
      this.flourishEnds.push(
        play(flourish, context, flourish.kind === 'searchlights' ? this.behind : this.inFront),
      );
    }
  }
}
