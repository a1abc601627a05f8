import { imageSize } from 'image-size';
import { Refusal } from '../../../show/wire/refusal.ts';

export const MAX_IMAGE_BYTES = 20_000_000;
/** Decoded, an image takes four bytes a pixel in every window that shows it. */
const MAX_PIXELS = 40_000_000;

export const DAMAGED_IMAGE = 'That image is damaged or cut short. Save it again and try once more.';

export type ImageType = 'png' | 'jpeg' | 'webp';
type Size = { width: number; height: number };

const has = (bytes: Buffer, at: number, text: string) =>
  bytes.toString('latin1', at, at + text.length) === text;

/** `image-size` reads only the head of a file, so the end is looked for here. */
const ENDS: Record<ImageType, (bytes: Buffer, size: Size) => boolean> = {
  png: (bytes) => bytes.includes('\0\0\0\0IEND\xae\x42\x60\x82', 0, 'latin1'),
  webp: (bytes) => bytes.length >= bytes.readUInt32LE(4) + 8,
  jpeg(bytes, { width, height }) {
    // A thumbnail has an end marker too, so look past the frame header, which holds the bit depth and the size.
    const frame = bytes.indexOf(Uint8Array.of(8, height >> 8, height, width >> 8, width));
    return frame >= 0 && bytes.includes('\xff\xd9', frame + 5, 'latin1');
  },
};

/** Asked first, so that an SVG or a GIF is refused for what it is, and half a PNG for being cut short. */
function typeOf(bytes: Buffer): ImageType {
  if (has(bytes, 0, '\x89PNG')) return 'png';
  if (has(bytes, 0, '\xff\xd8\xff')) return 'jpeg';
  if (has(bytes, 0, 'RIFF') && has(bytes, 8, 'WEBP')) return 'webp';
  if (!bytes.length) throw new Refusal(400, 'That file is empty.');
  throw new Refusal(
    400,
    'That file is not a PNG, JPEG or WebP image. Save it as one of those and try again.',
  );
}

/** Null for a file that is damaged or ends too soon. */
function sizeOf(bytes: Buffer, type: ImageType): Size | null {
  try {
    const size = imageSize(bytes);
    return size.width && size.height && ENDS[type](bytes, size) ? size : null;
  } catch {
    return null;
  }
}

/** Goes by the content, never by the file's name, and refuses what its head and its end give away. */
export function checkImage(bytes: Buffer): ImageType {
  const type = typeOf(bytes);
  const size = sizeOf(bytes, type);
  if (!size) throw new Refusal(400, DAMAGED_IMAGE);
  const { width, height } = size;
  if (width * height > MAX_PIXELS) {
    throw new Refusal(
      400,
      `That image is ${width} × ${height} pixels, which is too large. 3840 × 2160 is plenty.`,
    );
  }
  return type;
}
