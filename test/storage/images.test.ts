import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkImage } from '../../electron/server/look/image.ts';
import { image } from './support.ts';

const JPEG = readFileSync('docs/pictures/stage.jpg');

/** As a camera saves it: with a small JPEG, end marker and all, in a segment before the picture. */
function withThumbnail(jpeg) {
  const thumbnail = Buffer.from('ffd8ffc0000b080010001001011100ffda0008010100003f0000ffd9', 'hex');
  const segment = Buffer.from([0xff, 0xe2, 0, thumbnail.length + 2]);
  return Buffer.concat([jpeg.subarray(0, 2), segment, thumbnail, jpeg.subarray(2)]);
}

/** A lossless WebP's header for one pixel, and room for its data. */
const WEBP = Buffer.concat([Buffer.from('RIFF\x2c\0\0\0WEBPVP8L\x20\0\0\0\x2f', 'latin1'), Buffer.alloc(31)]);

test.each([
  ['a PNG', 'png', image(1)],
  ['a JPEG', 'jpeg', JPEG],
  ['a JPEG with a thumbnail', 'jpeg', withThumbnail(JPEG)],
  ['a WebP', 'webp', WEBP],
])('%s is taken whole, or with more after it, and refused if cut short', (_, type, bytes) => {
  expect(checkImage(bytes)).toBe(type);
  expect(checkImage(Buffer.concat([bytes, Buffer.from('ffda0000', 'hex')]))).toBe(type);
  for (const length of [14, 25, bytes.length >> 1, bytes.length - 1])
    expect(() => checkImage(bytes.subarray(0, length))).toThrow('cut short');
});
