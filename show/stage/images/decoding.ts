export interface Size {
  w: number;
  h: number;
}

/** The pixels that an image is to lie within, or to cover. */
export interface Need extends Size {
  cover: boolean;
}

export interface DecodeRequest {
  source: Blob;
  need: Need;
  screen: Size;
}

/** A `dark` image would be lost on a dark ground, and a `pale` one on a pale ground. */
export type Shade = 'dark' | 'pale' | null;

export interface Decoded {
  bitmap: ImageBitmap;
  /** The size of `source`. */
  full: Size;
  /** The file, or a copy that is just large enough for the screen and so decodes quickly. */
  source: Blob;
  shade: Shade;
}

export const scaleFor = (image: Size, { w, h, cover }: Need) =>
  (cover ? Math.max : Math.min)(w / image.w, h / image.h);

/** Enough for a 4K screen. It stops a long panorama from being kept whole to cover one. */
const MOST_PIXELS = 4096 * 3072;

/** The size to decode at, which is never more than the image has. */
export function sizeFor(image: Size, need: Need): Size {
  const scale = Math.min(1, scaleFor(image, need), Math.sqrt(MOST_PIXELS / (image.w * image.h)));
  return { w: Math.max(1, Math.round(image.w * scale)), h: Math.max(1, Math.round(image.h * scale)) };
}

/** A pixel below this luma, out of 255, barely shows against the set. */
const DIM = 80;
/** A bright emblem over dark lettering still needs a plate, so a minority of dim pixels is enough. */
const DIM_SHARE = 0.3;
/** White lettering would be lost on a light plate. */
const PALE = 215;

/** Judges RGBA pixels, each by how opaque it is. */
export function shadeOf(pixels: ArrayLike<number>): Shade {
  let [all, dim, pale] = [0, 0, 0];
  for (let at = 0; at < pixels.length; at += 4) {
    const [r = 0, g = 0, b = 0, alpha = 0] = [0, 1, 2, 3].map((channel) => pixels[at + channel]);
    const luma = 0.299 * r + 0.587 * g + 0.114 * b;
    all += alpha;
    if (luma < DIM) dim += alpha;
    if (luma > PALE) pale += alpha;
  }
  if (dim > all * DIM_SHARE && dim > pale) return 'dark';
  // One with no clear parts brings its own ground.
  const cutOut = all < (pixels.length / 4) * 255 * 0.9;
  return cutOut && pale > all / 2 ? 'pale' : null;
}

export const isDark = (pixels: ArrayLike<number>) => shadeOf(pixels) === 'dark';
