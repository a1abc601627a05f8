import { type Contents, lettersAt, type VideoSource, viewOf } from './contents.ts';

/** Half an hour's index is a few megabytes. */
const LARGEST_INDEX = 64e6;
/** A live recording has two boxes for each second or so. */
const MOST_BOXES = 20_000;

/** Throws unless the box fits in the room that is left. */
function headOf(bytes: Uint8Array, room: number) {
  const stated = viewOf(bytes).getUint32(0);
  const start = stated === 1 ? 16 : 8;
  const size = stated === 1 ? Number(viewOf(bytes).getBigUint64(8)) : stated || room;
  if (size < start || size > room) throw new RangeError('a box does not fit');
  return { type: lettersAt(bytes, 4), start, size };
}

/** The content of each box that lies along the path. */
function boxesIn(bytes: Uint8Array, type: string, ...deeper: string[]): Uint8Array[] {
  const found: Uint8Array[] = [];
  for (let at = 0; at + 8 <= bytes.length; ) {
    const head = headOf(bytes.subarray(at), bytes.length - at);
    if (head.type === type) found.push(bytes.subarray(at + head.start, at + head.size));
    at += head.size;
  }
  const [next, ...rest] = deeper;
  return next ? found.flatMap((box) => boxesIn(box, next, ...rest)) : found;
}

async function indexOf(file: VideoSource): Promise<Uint8Array> {
  let index: Uint8Array | undefined;
  let hasData = false;
  for (let at = 0, count = 0; at + 8 <= file.size && count < MOST_BOXES; count++) {
    const bytes = await file.read(at, 16);
    // Some phones write notes of their own after the last box.
    if (index && hasData && !['moof', 'mdat'].includes(lettersAt(bytes, 4))) break;
    const { type, start, size } = headOf(bytes, file.size - at);
    if (type === 'moov' && size < LARGEST_INDEX) index = await file.read(at + start, size - start);
    hasData ||= type === 'mdat';
    at += size;
  }
  if (!index || !hasData) throw new RangeError('a box is missing');
  return index;
}

function secondsIn(index: Uint8Array): number {
  const [header = new Uint8Array()] = boxesIn(index, 'mvhd');
  const view = viewOf(header);
  // In a live recording the header tells only of the first part.
  if (boxesIn(index, 'mvex').length) return 0;
  return header[0]
    ? Number(view.getBigUint64(24)) / view.getUint32(20)
    : view.getUint32(16) / view.getUint32(12);
}

export const isMp4 = (start: Uint8Array) => ['ftyp', 'moov', 'mdat', 'wide'].includes(lettersAt(start, 4));

/** For MP4 and QuickTime alike. Throws a `RangeError` if the file is damaged or cut short. */
export async function readMp4(file: VideoSource): Promise<Contents> {
  const index = await indexOf(file);
  const codecsFor = (handler: string) =>
    boxesIn(index, 'trak', 'mdia')
      .filter((track) => boxesIn(track, 'hdlr').some((box) => lettersAt(box, 8) === handler))
      .flatMap((track) => boxesIn(track, 'minf', 'stbl', 'stsd'))
      .map((box) => lettersAt(box, 12));
  return { seconds: secondsIn(index), pictures: codecsFor('vide'), sounds: codecsFor('soun') };
}
