import { paletteFor } from '../../media/themes/palette.ts';
import type { Look } from '../wire/look.ts';
import type { Kit } from './paint/brush.ts';

/** Turns a look into something to paint with, fetching each of the producer's images once. */
export class ImageCache {
  private readonly images = new Map<string, ImageBitmap | null>();

  /** `onImage` is called when an image has arrived, or with `false` when it cannot be shown. */
  constructor(
    private readonly addressOf: (path: string) => string,
    private readonly onImage: (shown: boolean) => void,
  ) {}

  kitFor(look: Look, flat: boolean): Kit {
    const { logo, background } = look.images;
    for (const [path, image] of this.images) {
      if (path === logo || path === background) continue;
      image?.close();
      this.images.delete(path);
    }
    return {
      palette: paletteFor(look),
      title: look.title,
      logo: this.image(logo),
      background: this.image(background),
      flat,
    };
  }

  private image(path: string | null): ImageBitmap | null {
    if (path && !this.images.has(path)) void this.fetch(path);
    return (path && this.images.get(path)) || null;
  }

  private async fetch(path: string): Promise<void> {
    this.images.set(path, null);
    try {
      const response = await fetch(this.addressOf(path));
      this.images.set(path, await createImageBitmap(await response.blob()));
      this.onImage(true);
    } catch {
      this.onImage(false);
    }
  }
}
