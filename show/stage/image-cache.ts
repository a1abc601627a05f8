import type { ImageRole, Look } from '../wire/look.ts';

/** Fetches and decodes each of the producer's images once. */
export class ImageCache {
  private readonly images = new Map<string, ImageBitmap | null>();

  /** `onImage` is called when an image has arrived, or with `false` when it cannot be shown. */
  constructor(
    private readonly addressOf: (path: string) => string,
    private readonly onImage: (shown: boolean) => void,
  ) {}

  /** An image is null until it has arrived. Those no longer in the look are freed. */
  imagesFor({ logo, background }: Look['images']): Record<ImageRole, ImageBitmap | null> {
    for (const [path, image] of this.images) {
      if (path === logo || path === background) continue;
      image?.close();
      this.images.delete(path);
    }
    return { logo: this.image(logo), background: this.image(background) };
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
