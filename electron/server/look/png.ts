import { crc32, inflateSync } from 'node:zlib';

const SAMPLES_BY_COLOUR_TYPE: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const PALETTE = 3;
const LAST_FILTER = 4;
/** Browsers overlook a little data after the last row. */
const SPARE_BYTES = 64 * 1024;

type Pass = [left: number, top: number, across: number, down: number];
const PLAIN: Pass[] = [[0, 0, 1, 1]];
const INTERLACED: Pass[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/** The chunks that the picture is made from, by name. Throws if one fails its checksum. */
function criticalChunks(png: Buffer): Record<string, Buffer[]> {
  const chunks: Record<string, Buffer[]> = { IHDR: [], PLTE: [], IDAT: [] };
  for (let at = 8; ; ) {
    const end = at + 8 + png.readUInt32BE(at);
    const name = png.toString('latin1', at + 4, at + 8);
    if (name === 'IEND') return chunks;
    if (/^[A-Z]/.test(name) && crc32(png.subarray(at + 4, end)) !== png.readUInt32BE(end))
      throw new Error(`${name} has changed`);
    chunks[name]?.push(png.subarray(at + 8, end));
    at = end + 4;
  }
}

/**
 * Whether every row of a PNG is there. It may throw instead of answering no. `pngjs` would do, but it unpacks an
 * interlaced file without limit.
 */
export function pngIsWhole(png: Buffer): boolean {
  const { IHDR: [header] = [], PLTE = [], IDAT = [] } = criticalChunks(png);
  if (!header) return false;
  const [width, height, depth, colour] = [
    header.readUInt32BE(0),
    header.readUInt32BE(4),
    header.readUInt8(8),
    header.readUInt8(9),
  ];
  const samples = SAMPLES_BY_COLOUR_TYPE[colour];
  if (!samples || ![1, 2, 4, 8, 16].includes(depth) || (colour === PALETTE && !PLTE.length)) return false;
  const passes = (header[12] ? INTERLACED : PLAIN)
    .filter(([left]) => left < width)
    .map(([left, top, across, down]) => ({
      rows: Math.ceil((height - top) / down),
      rowBytes: 1 + Math.ceil((Math.ceil((width - left) / across) * samples * depth) / 8),
    }));
  const size = passes.reduce((sum, { rows, rowBytes }) => sum + rows * rowBytes, 0);
  const room = size + SPARE_BYTES;
  const data = inflateSync(Buffer.concat(IDAT), { chunkSize: room, maxOutputLength: room });
  let at = 0;
  for (const { rows, rowBytes } of passes) {
    for (let row = 0; row < rows; row++, at += rowBytes) if (data.readUInt8(at) > LAST_FILTER) return false;
  }
  return data.length >= size;
}
