import { RATE, type Stereo } from './samples.ts';

export const HEADER_BYTES = 44;
export const FRAME_BYTES = 4;

/** A silent file in the stored form, which is 16-bit stereo at our rate. */
export function blankWav(length: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(HEADER_BYTES + length * FRAME_BYTES);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode('RIFF    WAVEfmt                     data'));
  const PCM_STEREO = 1 | (2 << 16);
  const SIXTEEN_BITS = FRAME_BYTES | (16 << 16);
  view.setUint32(4, bytes.length - 8, true);
  [16, PCM_STEREO, RATE, RATE * FRAME_BYTES, SIXTEEN_BITS].forEach((field, n) => {
    view.setUint32(16 + 4 * n, field, true);
  });
  view.setUint32(40, length * FRAME_BYTES, true);
  return bytes;
}

export function writeWav(sound: Stereo): Uint8Array<ArrayBuffer> {
  const bytes = blankWav(sound[0].length);
  const words = new Int16Array(bytes.buffer, HEADER_BYTES);
  sound.forEach((side, channel) => {
    for (let i = 0; i < side.length; i++) {
      words[2 * i + channel] = Math.max(-32768, Math.min(32767, Math.round((side[i] as number) * 32768)));
    }
  });
  return bytes;
}

/** By format tag and bits: whole numbers are 1, floating point is 3. */
const READERS: Record<string, (view: DataView, at: number) => number> = {
  '1/8': (view, at) => view.getUint8(at) / 128 - 1,
  '1/16': (view, at) => view.getInt16(at, true) / 2 ** 15,
  '1/24': (view, at) => (view.getInt16(at + 1, true) * 256 + view.getUint8(at)) / 2 ** 23,
  '1/32': (view, at) => view.getInt32(at, true) / 2 ** 31,
  '3/32': (view, at) => view.getFloat32(at, true),
};
const EXTENSIBLE = 0xfffe;
const MOST_CHUNKS = 1000;
/** Programs that write to a pipe cannot go back to fill in the length. */
const UNKNOWN_SIZE = 0xffffffff;

/** Where each chunk begins, and the size that it states, as far as the samples. */
function chunksOf(view: DataView): Map<string, { start: number; size: number }> {
  const tag = (at: number) => String.fromCharCode(...[0, 1, 2, 3].map((n) => view.getUint8(at + n)));
  if (view.byteLength < 12 || tag(0) !== 'RIFF' || tag(8) !== 'WAVE') throw new Error('it is not a WAV file');
  const chunks = new Map<string, { start: number; size: number }>();
  for (let at = 12, n = 0; at + 8 <= view.byteLength && !chunks.has('data') && n < MOST_CHUNKS; n++) {
    const stated = view.getUint32(at + 4, true);
    const size = stated === UNKNOWN_SIZE ? view.byteLength - at - 8 : stated;
    chunks.set(tag(at), { start: at + 8, size });
    at += 8 + size + (size % 2);
  }
  return chunks;
}

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** What the start of a file says of its samples. Null if it does not reach them. */
export function wavHeader(bytes: Uint8Array) {
  const view = viewOf(bytes);
  const chunks = chunksOf(view);
  const [format, data] = [chunks.get('fmt '), chunks.get('data')];
  if (!data) return null;
  if (!format || format.size < 16) throw new Error('it is damaged');
  const word = (at: number) => view.getUint16(format.start + at, true);
  const [channels, rate, bits] = [word(2), view.getUint32(format.start + 4, true), word(14)];
  const read = READERS[`${word(word(0) === EXTENSIBLE && format.size >= 26 ? 24 : 0)}/${bits}`];
  if (!read || channels < 1 || channels > 2 || rate < 8000 || rate > 192_000) {
    throw new Error('it is not plain mono or stereo at 8 to 192 kHz');
  }
  const length = Math.floor((data.size * 8) / bits / channels);
  return { ...data, channels, rate, bits, read, length };
}

/**
 * Opens an uncompressed mono or stereo WAV file. Its samples take far more room than it does, so each side is read
 * only when asked for. An error's words finish "cannot be used: …".
 */
export function openWav(bytes: Uint8Array) {
  const header = wavHeader(bytes);
  if (!header) throw new Error('it is damaged or has been cut short');
  const { start, size, channels, rate, bits, read, length } = header;
  if (start + size > bytes.length) throw new Error('it has been cut short');
  const view = viewOf(bytes);
  function side(channel: number): Float32Array {
    const samples = new Float32Array(length);
    for (let i = 0; i < length; i++) {
      const sample = read(view, start + ((i * channels + channel) * bits) / 8);
      if (!Number.isFinite(sample)) throw new Error('it is damaged');
      samples[i] = sample;
    }
    return samples;
  }
  return { channels, rate, side };
}
