import { crc32, deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { fixture } from '../library/support.ts';
import { feedsOf, image, upload } from '../storage/support.ts';
import { openServer } from '../support/server.ts';
import { showFileSection } from '../support/show-file.ts';

const sample = (name) => Buffer.from(fixture(`images/${name}`));
const overwritten = (bytes, at, length, value = 0) => Buffer.from(bytes).fill(value, at, at + length);

/** A grey PNG whose checksums are right, whatever its data is. */
function png(data, { size = 3, interlaced = false } = {}) {
  const chunk = (name, body) => {
    const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(name), body, Buffer.alloc(4)]);
    whole.writeUInt32BE(body.length);
    whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
    return whole;
  };
  const header = Buffer.from([0, 0, 0, size, 0, 0, 0, size, 8, 0, 0, 0, Number(interlaced)]);
  const chunks = [chunk('IHDR', header), chunk('IDAT', data), chunk('IEND', Buffer.alloc(0))];
  return Buffer.concat([image(0).subarray(0, 8), ...chunks]);
}
const rows = (length, value = 0) => deflateSync(Buffer.alloc(length, value));

test('every sort of whole image is taken', async () => {
  const show = await openServer();
  const names = [
    'baseline.jpg',
    'progressive.jpg',
    'cmyk.jpg',
    'lossy.webp',
    'lossless.webp',
    'animated.webp',
    'palette.png',
  ];
  const files = {
    ...Object.fromEntries(names.map((name) => [name, sample(name)])),
    grey: png(rows(12)),
    interlaced: png(rows(15), { interlaced: true }),
    padded: Buffer.concat([image(1), Buffer.alloc(9)]),
  };
  for (const [name, file] of Object.entries(files))
    expect([name, (await upload(show, '/api/look/logo', file)).status]).toEqual([name, 200]);
});

test('an image with damaged data does not replace a good one', async () => {
  const show = await openServer();
  const { path } = await upload(show, '/api/look/background', image(1));
  const damaged = {
    'a PNG with changed bytes': overwritten(image(2), 2000, 4),
    'a PNG that does not inflate': png(Buffer.alloc(40, 7)),
    'a PNG with too few rows': png(rows(8)),
    'an interlaced PNG with too few': png(rows(14), { interlaced: true }),
    'a PNG with an unknown filter': png(rows(12, 9)),
    'a baseline JPEG': overwritten(sample('baseline.jpg'), 700, 200),
    'a progressive JPEG': overwritten(sample('progressive.jpg'), 700, 200),
    'a lossy WebP': overwritten(sample('lossy.webp'), 30, 300, 255),
    'a lossless WebP': overwritten(sample('lossless.webp'), 30, 300, 255),
  };
  for (const [name, file] of Object.entries(damaged)) {
    const answer = await upload(show, '/api/look/background', file);
    expect({ name, ...answer }).toEqual({ name, status: 400, error: expect.stringContaining('damaged') });
  }
  expect((await feedsOf(show)).look.images.background).toBe(path);
});

test('a damaged image in a show file is named and left out, and the rest opens', async () => {
  const [here, there] = [await openServer(), await openServer()];
  const { save, preview } = showFileSection('look');
  await here.send({ type: 'look', title: 'Their Night' });
  const { path } = await upload(there, '/api/look/logo', image(1));
  const found = await preview(there, { ...(await save(here)), logo: overwritten(image(2), 2000, 4) });
  expect(found).toMatchObject({ damaged: ['The logo'], keeps: ['The logo'], replaces: [] });
  await there.send({ type: 'open-show-file', preview: found.id });
  const { look, notices } = await feedsOf(there);
  expect(look).toMatchObject({ title: 'Their Night', images: { logo: path } });
  expect(JSON.stringify(notices)).toContain('The logo in it is damaged');
});
