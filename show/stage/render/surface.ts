import 'pixi.js/unsafe-eval';
import {
  autoDetectRenderer,
  CanvasRenderer,
  CanvasSource,
  Container,
  type Renderer,
  Texture,
  Ticker,
} from 'pixi.js';
import type { RendererName } from '../../wire/look.ts';
import { type Box, box } from '../box.ts';
import { release } from '../paint/painter.ts';
import { Damage } from './damage.ts';

/** How long a lost WebGL context is given to come back before the canvas renderer takes over. */
const RESTORE_MS = 1500;
const REPAIR_MS = 50;

/** WebGL done in software is several times slower than the canvas renderer. */
export function bestRenderer(): RendererName {
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!gl) return 'canvas';
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const device = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(device) ? 'canvas' : 'webgl';
}

/** The Pixi canvas. It works in the screen's own pixels and draws only what has been touched. */
export class Surface {
  readonly root = new Container();
  framesDrawn = 0;
  textures = 0;

  private renderer!: Renderer;
  private readonly damage = new Damage();
  private size = box(0, 0, 1, 1);
  private repairDue: number | undefined;

  /** `onRepair` is called when the picture needs drawing again for a reason of the renderer's own. */
  constructor(
    private readonly transparent: boolean,
    private readonly onRepair: () => void,
  ) {
    document.addEventListener('contextrestored', this.repairSoon, true);
  }

  /** A GPU reset empties every 2D canvas, on the page or off it, and they come back one after another. */
  private readonly repairSoon = (): void => {
    clearTimeout(this.repairDue);
    this.repairDue = window.setTimeout(this.onRepair, REPAIR_MS);
  };

  get name(): RendererName {
    return this.renderer instanceof CanvasRenderer ? 'canvas' : 'webgl';
  }

  async open(name: RendererName): Promise<void> {
    // Pixi's housekeeping would wake the page on every frame. Textures are freed by hand instead.
    Ticker.system.autoStart = false;
    const renderer = await autoDetectRenderer({
      preference: [name, 'canvas'],
      width: this.size.w,
      height: this.size.h,
      backgroundAlpha: this.transparent ? 0 : 1,
      skipExtensionImports: true,
    });
    this.renderer?.canvas.remove();
    this.renderer = renderer;
    document.body.prepend(renderer.canvas);
    renderer.canvas.ariaHidden = 'true';

    let giveUp: number | undefined;

    renderer.canvas.addEventListener('webglcontextlost', () => {
      giveUp = window.setTimeout(() => this.open('canvas').then(this.onRepair), RESTORE_MS);
    });
    renderer.canvas.addEventListener('webglcontextrestored', () => {
      clearTimeout(giveUp);
      this.onRepair();
    });
  }

  resize(width: number, height: number): void {
    this.size = box(0, 0, width, height);
    this.renderer.resize(width, height);
    this.touch(this.size);
  }

  texture(canvas: HTMLCanvasElement): Texture {
    this.textures++;
    canvas.addEventListener('contextrestored', this.repairSoon);
    return new Texture({ source: new CanvasSource({ resource: canvas }) });
  }

  free(texture: Texture): void {
    const canvas = texture.source.resource;
    this.textures--;
    texture.destroy(true);
    release(canvas);
  }

  touch(area: Box = this.size): void {
    this.damage.add(area);
  }

  draw(): void {
    const { renderer, root } = this;
    const areas = this.damage.take();
    if (!areas.length) return;
    this.framesDrawn++;
    if (!(renderer instanceof CanvasRenderer)) {
      renderer.render({ container: root, clear: true });
      return;
    }
    // Without a GPU, what costs is the area redrawn.
    const ctx = renderer.canvasContext.rootContext;
    for (const { x, y, w, h } of areas) {
      ctx.save();
      ctx.resetTransform();
      ctx.beginPath();
      ctx.rect(x, y, w, h);
      ctx.clip();
      renderer.render({ container: root, clear: this.transparent });
      ctx.restore();
    }
  }
}
