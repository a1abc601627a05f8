import { scriptFor } from '../games/scenes.ts';
import type { Race } from '../wire/buzzers.ts';
import type { Cue } from '../wire/cues.ts';
import type { Look, RendererName } from '../wire/look.ts';
import type { StageView } from '../wire/stage-view.ts';
import { type Fit, fitTo } from './box.ts';
import { compose, isLowerThird, lightsToCome, type Output, subjectOf } from './compose.ts';
import { ImageCache } from './image-cache.ts';
import { inWords, type Shot } from './piece.ts';
import { Projector } from './render/projector.ts';

/** Beyond 4K, more pixels cost memory and show nothing. */
const MOST_PIXELS = 4096 * 2304;

/** While a window is being dragged to size, the old picture is stretched. */
const RESIZE_MS = 80;

export interface StageOptions {
  output: Output;
  /** It cuts from picture to picture, as a small copy should. */
  still: boolean;
  addressOf(path: string): string;
  /** Something has changed that preflight should know. */
  onHealth(): void;
}

export interface Truth {
  view: StageView;
  /** `performance.now()` when the view came. */
  viewAt: number;
  look: Look;
  race: Race | null;
}

/** Keeps the page showing the latest truth, at whatever size the window is. */
export class Stage {
  readonly projector: Projector;
  fit: Fit = fitTo(1, 1);
  imagesShown = true;

  private readonly images: ImageCache;
  private readonly description = document.querySelector('#description');
  private truth: Truth | null = null;
  private dressedAs = '';
  private subject = '';
  private tick: number | undefined;

  constructor(private readonly options: StageOptions) {
    this.projector = new Projector(options.output === 'stream', () => this.redress());
    this.images = new ImageCache(options.addressOf, (shown) => {
      this.imagesShown = shown;
      this.redress();
    });
  }

  async open(renderer: RendererName): Promise<void> {
    await this.projector.surface.open(renderer);
    let resizing: number | undefined;
    window.addEventListener('resize', () => {
      clearTimeout(resizing);
      resizing = window.setTimeout(() => this.update(), RESIZE_MS);
    });
    // Lettering in another alphabet fetches its font when it is first painted.
    document.fonts.addEventListener('loadingdone', () => {
      this.projector.repaint();
      this.update();
    });
  }

  show(truth: Truth, cues: Cue[] = []): void {
    // A move with no cues is an undo, or something as sober.
    if (!cues.length && truth.view.revision !== this.truth?.view.revision) this.projector.calm();
    this.truth = truth;
    this.update(cues);
  }

  private redress(): void {
    this.dressedAs = '';
    this.update();
  }

  private update(cues: Cue[] = []): void {
    if (!this.truth) return;
    const { view, race, look } = this.truth;
    const { output, still } = this.options;
    const redressed = this.dress(look);
    const shot: Shot = { view, race, seconds: this.readClock(this.truth) };
    const pieces = compose(shot, look, output);

    const subject = subjectOf(shot);
    if (subject !== this.subject) this.projector.calm();
    this.subject = subject;
    const animate = !redressed && !still && !look.reducedMotion;
    const festive = animate && subject === view.scene.kind && !look.testCard && !isLowerThird(output, look);
    const flourishes = (festive && scriptFor(view.scene).flourish?.(view.scene, cues)) || [];
    const blackout = look.blackout && output === 'stage';
    document.body.classList.toggle('blackout', blackout);
    const afterwards = () => {
      this.describe(blackout ? 'Blackout' : inWords(pieces));
      return still ? [] : lightsToCome(shot, look, output);
    };
    this.projector.show({ pieces, animate, flourishes, afterwards });
  }

  private describe(words: string): void {
    if (this.description && this.description.textContent !== words) this.description.textContent = words;
  }

  /** Returns whether the stage had to be dressed afresh. */
  private dress(look: Look): boolean {
    const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (innerWidth * innerHeight)));
    const [width = 1, height = 1] = [innerWidth, innerHeight].map((side) =>
      Math.max(1, Math.round(side * density)),
    );
    const overlay = isLowerThird(this.options.output, look);
    document.body.style.background = !overlay ? '' : look.stream === 'key' ? look.keyColour : 'transparent';
    const dressing = JSON.stringify([
      width,
      height,
      overlay,
      look.theme,
      look.colours,
      look.title,
      look.images,
    ]);
    if (dressing === this.dressedAs) return false;
    this.dressedAs = dressing;
    this.fit = fitTo(width, height);
    this.projector.dress(this.fit, this.images.kitFor(look, overlay), !overlay);
    this.options.onHealth();
    return true;
  }

  /** Reads the clock, and wakes the stage when its second next changes. */
  private readClock({ view: { clock }, viewAt }: Truth): number | null {
    clearTimeout(this.tick);
    if (!clock) return null;
    const left = Math.max(0, clock.remainingMs - (clock.running ? performance.now() - viewAt : 0));
    if (clock.running && left) this.tick = window.setTimeout(() => this.update(), (left % 1000) + 1);
    return Math.ceil(left / 1000);
  }
}
