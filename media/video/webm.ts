import { type Contents, lettersAt, type VideoSource, viewOf } from './contents.ts';

const IDS = {
  header: 0x1a45dfa3,
  segment: 0x18538067,
  info: 0x1549a966,
  timeScale: 0x2ad7b1,
  duration: 0x4489,
  tracks: 0x1654ae6b,
  track: 0xae,
  codec: 0x86,
  cluster: 0x1f43b675,
};
/** All that is wanted comes before the first frame. */
const HEAD_BYTES = 2 ** 20;

const numberIn = (bytes: Uint8Array) => bytes.reduce((sum, byte) => sum * 256 + byte, 0);

/** An id and a size each tell their own length by the zeros that they begin with. */
function elementAt(bytes: Uint8Array, at: number) {
  const lengthAt = (place: number) => Math.clz32(viewOf(bytes).getUint8(place)) - 23;
  const sizeAt = at + lengthAt(at);
  const start = sizeAt + lengthAt(sizeAt);
  const mask = 0xff >> (start - sizeAt);
  const digits = Uint8Array.from(bytes.subarray(sizeAt, start), (byte, i) => (i ? byte : byte & mask));
  const unknown = digits.every((byte, i) => byte === (i ? 0xff : mask));
  return { id: numberIn(bytes.subarray(at, sizeAt)), start, end: unknown ? null : start + numberIn(digits) };
}

/** The content of each element with that id. */
function elementsIn(bytes: Uint8Array, wanted: number): Uint8Array[] {
  const found: Uint8Array[] = [];
  for (let at = 0; at < bytes.length; ) {
    const { id, start, end } = elementAt(bytes, at);
    if (id === IDS.cluster || end === null) break;
    if (id === wanted) found.push(bytes.subarray(start, end));
    at = end;
  }
  return found;
}

function secondsIn(info: Uint8Array): number {
  const [[scale], [duration]] = [elementsIn(info, IDS.timeScale), elementsIn(info, IDS.duration)];
  if (!duration) return 0;
  const ticks = duration.length === 4 ? viewOf(duration).getFloat32(0) : viewOf(duration).getFloat64(0);
  return (ticks * (scale ? numberIn(scale) : 1e6)) / 1e9;
}

export const isWebm = (start: Uint8Array) => numberIn(start.subarray(0, 4)) === IDS.header;

/** For WebM and Matroska alike. Throws a `RangeError` if the file is damaged or cut short. */
export async function readWebm(file: VideoSource): Promise<Contents> {
  const head = await file.read(0, HEAD_BYTES);
  const { id, start, end } = elementAt(head, elementAt(head, 0).end ?? 0);
  if (id !== IDS.segment || (end ?? 0) > file.size) throw new RangeError('the segment does not fit');
  const segment = head.subarray(start, end ?? undefined);
  const codecs = elementsIn(segment, IDS.tracks)
    .flatMap((tracks) => elementsIn(tracks, IDS.track))
    .flatMap((track) => elementsIn(track, IDS.codec))
    .map((codec) => lettersAt(codec, 0, 40).replaceAll('\0', ''));
  return {
    seconds: elementsIn(segment, IDS.info).map(secondsIn)[0] ?? 0,
    pictures: codecs.filter((codec) => codec.startsWith('V_')),
    sounds: codecs.filter((codec) => codec.startsWith('A_')),
  };
}
