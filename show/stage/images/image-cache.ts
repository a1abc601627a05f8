import type { MediaPath } from '../../wire/production.ts';
import { type Decoded, type DecodeRequest, type Need, type Size, sizeFor } from './decoding.ts';

/** 128 MB. An image is needed only while a piece is painted, so any may be let go. */
const MOST_PIXELS_HELD = 32_000_000;
const RETRY_MS = 10_000;
/** One stalled download must not hold up the rest for ever. */
const FETCH_MS = 60_000;

export type Picture = Pick<Decoded, 'bitmap' | 'shade'>;

const pixelsOf = ({ bitmap }: Decoded) => bitmap.width * bitmap.height;

/** Fetches the producer's images and decodes them one at a time, no larger than they are shown. */
export class ImageCache {
  /** The least recently painted is first. One that has been let go keeps its source, and has no pixels. */
  private readonly images = new Map<MediaPath, Decoded>();
  private readonly failedAt = new Map<MediaPath, number>();
  private readonly wanted = new Map<MediaPath, Need>();
  private expected: [MediaPath, Need][] = [];
  private screen: Size = { w: 1, h: 1 };
  private worker: Worker | undefined;
  private working = false;

  /** `onImage` is called when an image that was asked for has arrived, or has failed. */
  constructor(
    private readonly addressOf: (path: string) => string,
    private readonly onImage: (path: MediaPath) => void,
  ) {}

  /** The picture is waiting for an image. */
  get busy(): boolean {
    return this.wanted.size > 0;
  }

  hasFailed(path: MediaPath): boolean {
    return this.failedAt.has(path);
  }

  /** The best copy at hand, if there is one. A better one is fetched if it is too small. */
  get(path: MediaPath, need: Need): Picture | null {
    if (this.lacks(path, need)) {
      const other = this.wanted.get(path) ?? need;
      const [w, h] = [Math.max(need.w, other.w), Math.max(need.h, other.h)];
      this.wanted.set(path, { w, h, cover: need.cover || other.cover });
      void this.work();
    }
    const image = this.images.get(path);
    if (!image?.bitmap.width) return null;
    this.images.delete(path);
    this.images.set(path, image);
    return image;
  }

  /** Names the images to have ready, the most pressing first. */
  expect(images: [MediaPath, Need][]): void {
    this.expected = [...images];
    void this.work();
  }

  /** Copies that were reduced for a smaller screen are dropped. */
  fitTo(screen: Size): void {
    if (screen.w <= this.screen.w && screen.h <= this.screen.h) return;
    this.screen = { w: Math.max(screen.w, this.screen.w), h: Math.max(screen.h, this.screen.h) };
    for (const { bitmap } of this.images.values()) bitmap.close();
    this.images.clear();
  }

  private lacks(path: MediaPath, need: Need): boolean {
    if (performance.now() - (this.failedAt.get(path) ?? -Infinity) < RETRY_MS) return false;
    const image = this.images.get(path);
    return !image || image.bitmap.width < sizeFor(image.full, need).w;
  }

  private async work(): Promise<void> {
    if (this.working) return;
    this.working = true;
    for (;;) {
      const [path, need] = [...this.wanted][0] ?? this.expected.shift() ?? [];
      if (!path || !need) break;
      // A piece may have been painted without it.
      if (this.hasFailed(path) && !this.wanted.has(path)) this.wanted.set(path, need);
      if (this.lacks(path, need)) await this.load(path, need);
      const asked = this.wanted.get(path);
      if (asked && !this.lacks(path, asked)) {
        this.wanted.delete(path);
        this.onImage(path);
      }
    }
    this.working = false;
  }

  private async load(path: MediaPath, need: Need): Promise<void> {
    const { screen } = this;
    const image = await this.decode(path, need).catch(() => null);
    if (!image) {
      this.failedAt.set(path, performance.now());
      return;
    }
    if (screen !== this.screen) return image.bitmap.close();
    this.failedAt.delete(path);
    this.images.get(path)?.bitmap.close();
    this.images.delete(path);
    let held = [...this.images.values(), image].reduce((sum, each) => sum + pixelsOf(each), 0);
    // One that is only expected makes no room for itself. Its reduced source is soon decoded again.
    for (const leaving of this.wanted.has(path) ? this.images.values() : [image]) {
      if (held <= MOST_PIXELS_HELD) break;
      held -= pixelsOf(leaving);
      leaving.bitmap.close();
    }
    this.images.set(path, image);
  }

  private async decode(path: MediaPath, need: Need): Promise<Decoded | null> {
    const source =
      this.images.get(path)?.source ??
      (await (await fetch(this.addressOf(path), { signal: AbortSignal.timeout(FETCH_MS) })).blob());
    this.worker ??= new Worker(new URL('./decode-worker.ts', import.meta.url), { type: 'module' });
    const { worker, screen } = this;
    return new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () => {
        this.worker = undefined;
        resolve(null);
      };
      worker.postMessage({ source, need, screen } satisfies DecodeRequest);
    });
  }
}
