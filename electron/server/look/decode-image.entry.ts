import { parentPort, workerData } from 'node:worker_threads';
import jpegCode from '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm';
import decodeJpeg, { init as initJpeg } from '@jsquash/jpeg/decode.js';
import webpCode from '@jsquash/webp/codec/dec/webp_dec.wasm';
import decodeWebp, { init as initWebp } from '@jsquash/webp/decode.js';
import { PNG } from 'pngjs';
import type { ImageType } from './image.ts';

/** Cameras leave a few bytes over, and no harm comes of it. */
const JPEG_DAMAGE = /Corrupt JPEG data: (?!\d extraneous)|Premature end/;
/** The decoder does not take CMYK, which browsers do. */
const JPEG_IN_CMYK = /Unsupported color conversion/;

/** Nor does it take an animation. */
const isAnimated = (webp: Buffer) =>
  webp.toString('latin1', 12, 16) === 'VP8X' && (webp.readUInt8(20) & 2) > 0;

const IS_WHOLE: Record<ImageType, (bytes: Buffer<ArrayBuffer>) => Promise<boolean>> = {
  // Its synchronous reader would unpack an interlaced file without limit.
  png: (bytes) => new Promise((resolve) => new PNG().parse(bytes, (error) => resolve(!error))),

  async jpeg(bytes) {
    // It paints over damage, and only says so.
    let said = '';
    await initJpeg({
      wasmBinary: jpegCode.buffer,
      printErr: (line: string) => {
        said += line;
      },
    });
    return decodeJpeg(bytes.buffer).then(
      () => !JPEG_DAMAGE.test(said),
      () => JPEG_IN_CMYK.test(said),
    );
  },

  async webp(bytes) {
    await initWebp({ wasmBinary: webpCode.buffer });
    return isAnimated(bytes) || Boolean(await decodeWebp(bytes.buffer));
  },
};

// pngjs throws some of its findings outside the callback.
process.on('uncaughtException', () => parentPort?.postMessage(false));

const { type, file } = workerData as { type: ImageType; file: Uint8Array };
parentPort?.postMessage(await IS_WHOLE[type](Buffer.from(new Uint8Array(file).buffer)).catch(() => false));
