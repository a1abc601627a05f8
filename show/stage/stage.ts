import { onFontLoaded } from '../client/fonts.ts';
import type { Race } from '../wire/buzzers.ts';
import { ENGLISH, type Say } from '../wire/catalogue.ts';
import type { Cue } from '../wire/cues.ts';
import type { Look, RendererName, ThemeName } from '../wire/look.ts';
import type { MediaPath, Production } from '../wire/production.ts';
import { speaking } from '../wire/speaking.ts';
import type { StageView } from '../wire/stage-view.ts';
import { type Fit, fitTo } from './box.ts';
import { BuildUp } from './build-up.ts';
import { compose, isLowerThird, lightsToCome, type Output, subjectOf } from './compose.ts';
import { imagesOf } from './images/expected.ts';
import { ImageCache } from './images/image-cache.ts';
import { messages } from './messages.ts';
import { paletteFor, type Theme } from './paint/palette.ts';
import { inWords, type SceneInput } from './piece.ts';
import { StageRenderer } from './render/renderer.ts';
import type { SceneRegistry } from './scenes/registry.ts';

/** Beyond 4K, more pixels cost memory and show nothing. */
const MOST_PIXELS = 4096 * 2304;

/** While a window is being dragged to size, the old picture is stretched. */
const RESIZE_MS = 80;

export interface StageOptions {
  output: Output;
  scenes: SceneRegistry;
  themes: Record<ThemeName, Theme>;
  /** It cuts from picture to picture, as a small copy should. */
  still: boolean;
  addressOf(path: string): string;
  /** Something has changed that preflight should know. */
  onHealth(): void;
  /** A build-up has begun that will turn things over at these times. */
  onChimes(times: number[], revision: number): void;
}

export interface StageState {
  view: StageView;
  /** `performance.now()` when the view came. */
  viewAt: number;
  /** `performance.now()` when the link to the show was lost, for as long as it is. */
  lostAt?: number;
  look: Look;
  race: Race | null;
  production?: Production;
  crowd?: SceneInput['crowd'];
  /** A sample may stand still part-way through its build-up. */
  sinceCue?: number;
}

/** Keeps the page showing the latest state, at whatever size the window is. */
export class Stage {
  readonly renderer: StageRenderer;
  fit: Fit = fitTo(1, 1);
  readonly images: ImageCache;

  private readonly description = document.querySelector('#description');
  private state: StageState | null = null;
  private configuredAs = '';
  private expecting: Production | undefined;
  private buildUp: BuildUp | null = null;
  private shown: SceneInput['before'];
  private before: SceneInput['before'];
  private subject = '';
  private say = speaking(ENGLISH);
  private tick: number | undefined;
  private sceneChange: number | undefined;

  constructor(private readonly options: StageOptions) {
    this.renderer = new StageRenderer(options.output === 'stream', () => this.reconfigure());
    this.images = new ImageCache(options.addressOf, (path) => this.imageArrived(path));
  }

  get imagesShown(): boolean {
    return !Object.values(this.state?.look.images ?? {}).some((path) => path && this.images.hasFailed(path));
  }

  async open(renderer: RendererName): Promise<void> {
    await this.renderer.surface.open(renderer);
    let resizing: number | undefined;
    window.addEventListener('resize', () => {
      clearTimeout(resizing);
      resizing = window.setTimeout(() => this.update(), RESIZE_MS);
    });
    // Lettering in another alphabet fetches its font when it is first painted.
    onFontLoaded(() => {
      this.renderer.repaint();
      this.update();
    });
  }

  show(state: StageState, cues: Cue[] = []): void {
    const moved = state.view.revision !== this.state?.view.revision;
    // A move with no cues is an undo, or a correction. Any move overtakes a build-up.
    if (moved && (!cues.length || this.buildUp?.read())) this.renderer.endFlourishes();
    if (moved) this.before = this.shown;
    if (moved || state.lostAt !== undefined) this.buildUp = null;
    this.state = state;
    this.update(cues, moved);
  }

  speak(say: Say): void {
    this.say = say;
    this.reconfigure();
  }

  private imageArrived(path: MediaPath): void {
    const { logo, background } = this.state?.look.images ?? {};
    if (path === logo || path === background) this.options.onHealth();
    if (this.images.hasFailed(path)) return;
    if (path === background) this.reconfigure();
    else
      this.renderer.repaint(
        (mark) => (mark.kind === 'picture' ? mark.path : mark.kind === 'logo' && logo) === path,
      );
  }

  private reconfigure(): void {
    this.configuredAs = '';
    this.update();
  }

  private update(cues: Cue[] = [], moved = false): void {
    if (!this.state) return;
    const { view, viewAt, race, look, lostAt, production, crowd } = this.state;
    const { output, still, scenes } = this.options;
    const { say } = this;
    const reconfigured = this.configure(look);
    if (production && !still && (reconfigured || production !== this.expecting))
      this.images.expect(imagesOf(production, this.fit.scale));
    this.expecting = production;
    const input: SceneInput = {
      view,
      race,
      seconds: this.readClock(this.state),
      linkLost: lostAt !== undefined,
      production,
      crowd,
      viewAge: performance.now() - viewAt,
      before: this.before,
    };
    this.shown = { scene: view.scene, seconds: input.seconds };
    if (cues.length) this.beginBuildUp(input, cues);
    const step = this.buildUp?.read();
    input.sinceCue = step?.sinceCue ?? this.state.sinceCue;
    clearTimeout(this.sceneChange);
    const changesIn = scenes[view.scene.kind].changesIn?.(view.scene, input) ?? null;
    if (changesIn !== null) this.sceneChange = window.setTimeout(() => this.update(), changesIn + 1);
    const pieces = compose(scenes, input, look, output);

    const subject = subjectOf(view);
    const cut = moved || subject !== this.subject;
    if (subject !== this.subject) this.renderer.endFlourishes();
    this.subject = subject;
    const animate = !reconfigured && !still && !look.reducedMotion;
    const withFlourishes =
      animate && subject === view.scene.kind && !look.testCard && !isLowerThird(output, look);
    const flourishes = (withFlourishes && scenes[view.scene.kind].flourish?.(view.scene, cues, input)) || [];
    const blackout = look.blackout && output !== 'stream';
    document.body.classList.toggle('blackout', blackout);
    const afterwards = () => {
      this.describe(blackout ? say(messages.blackout()) : inWords(pieces, say));
      return still ? [] : lightsToCome(scenes, input, look, output);
    };
    const expires = step ? { at: step.nextAt, call: () => this.update() } : undefined;
    this.renderer.show({ pieces, animate, cut, flourishes, afterwards, expires });
  }

  private beginBuildUp(input: SceneInput, cues: Cue[]): void {
    const { scene, revision } = input.view;
    const definition = this.options.scenes[scene.kind];
    const times = definition.buildUp?.(scene, cues, input);
    if (!times?.length) return;
    this.buildUp = new BuildUp(times);
    const chimes = definition.chimes?.(scene, input);
    if (chimes?.length) this.options.onChimes(chimes, revision);
  }

  private describe(words: string): void {
    if (this.description && this.description.textContent !== words) this.description.textContent = words;
  }

  /** Returns whether the size or the look has changed, so that everything is painted afresh. */
  private configure(look: Look): boolean {
    const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (innerWidth * innerHeight)));
    const [width = 1, height = 1] = [innerWidth, innerHeight].map((side) =>
      Math.max(1, Math.round(side * density)),
    );
    const overlay = isLowerThird(this.options.output, look);
    document.body.style.background = !overlay ? '' : look.stream === 'key' ? look.keyColour : 'transparent';
    const configuration = JSON.stringify([
      width,
      height,
      overlay,
      look.theme,
      look.colours,
      look.title,
      look.images,
      look.logoBeside,
      look.logoSize,
      look.logoBacking,
    ]);
    if (configuration === this.configuredAs) return false;
    this.configuredAs = configuration;
    this.fit = fitTo(width, height);
    const { themes } = this.options;
    const palette = paletteFor(themes[look.theme], look.colours);
    const { images } = this;
    images.fitTo({ w: width, h: height });
    this.renderer.reset(this.fit, { palette, say: this.say, brand: look, images, flat: overlay }, !overlay);
    this.options.onHealth();
    return true;
  }

  /** Reads the clock, and wakes the stage when its second next changes. With no link it stands still. */
  private readClock({ view: { clock }, viewAt, lostAt }: StageState): number | null {
    clearTimeout(this.tick);
    if (!clock) return null;
    const run = clock.running ? Math.max(0, (lostAt ?? performance.now()) - viewAt) : 0;
    const left = Math.max(0, clock.remainingMs - run);
    if (clock.running && left && lostAt === undefined)
      this.tick = window.setTimeout(() => this.update(), (left % 1000) + 1);
    return Math.ceil(left / 1000);
  }
}
