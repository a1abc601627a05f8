import { Refusal } from '../../../show/wire/refusal.ts';

export const MAX_IMAGE_BYTES = 20_000_000;
/** Decoded, an image takes four bytes a pixel in every window that shows it. */
const MAX_PIXELS = 40_000_000;

export type ImageType = 'png' | 'jpeg' | 'webp';
type Size = [width: number, height: number];

const has = (bytes: Buffer, at: number, text: string) =>
  bytes.toString('latin1', at, at + text.length) === text;

function jpegSize(bytes: Buffer): Size {
  let at = 2;
  // Markers C0 to CF start a frame, except for three that hold tables.
  while (bytes.readUInt8(at + 1) >> 4 !== 0xc || [0xc4, 0xc8, 0xcc].includes(bytes.readUInt8(at + 1))) {
    at += bytes.readUInt8(at + 1) === 0xff ? 1 : 2 + bytes.readUInt16BE(at + 2);
  }
  return bytes.includes('\xff\xd9', at, 'latin1')
    ? [bytes.readUInt16BE(at + 7), bytes.readUInt16BE(at + 5)]
    : [0, 0];
}

function webpSize(bytes: Buffer): Size {
  if (bytes.length < bytes.readUInt32LE(4) + 8) return [0, 0];
  if (has(bytes, 12, 'VP8X')) return [bytes.readUIntLE(24, 3) + 1, bytes.readUIntLE(27, 3) + 1];
  if (has(bytes, 12, 'VP8 ')) return [bytes.readUInt16LE(26) & 0x3fff, bytes.readUInt16LE(28) & 0x3fff];
  const packed = bytes.readUInt32LE(21);
  return [(packed & 0x3fff) + 1, ((packed >> 14) & 0x3fff) + 1];
}

const pngSize = (bytes: Buffer): Size =>
  bytes.includes('IEND') ? [bytes.readUInt32BE(16), bytes.readUInt32BE(20)] : [0, 0];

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

/** Zero for a file that ends too soon. */
function sizeOf(bytes: Buffer, type: ImageType): Size {
  try {
    return { png: pngSize, jpeg: jpegSize, webp: webpSize }[type](bytes);
  } catch {
    return [0, 0];
  }
}

/** Goes by the content, never by the file's name, and refuses what the stage could not show. */
export function checkImage(bytes: Buffer): ImageType {
  const type = typeOf(bytes);
  const [width, height] = sizeOf(bytes, type);
  if (!width || !height)
    throw new Refusal(400, 'That image is damaged or cut short. Save it again and try once more.');
  if (width * height > MAX_PIXELS) {
    throw new Refusal(
      400,
      `That image is ${width} × ${height} pixels, which is too large. 3840 × 2160 is plenty.`,
    );
  }
  return type;
}
