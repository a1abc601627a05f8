import { PNG } from 'pngjs';

export { cutTo, FULL_HD, LONG_TITLE, SHAPES, settled, showSample } from '../../scripts/gallery/stage-page.ts';

export const wordsOn = (page) => page.evaluate(() => window.stage?.texts.map(({ text }) => text) ?? []);

export const pictureOf = async (page) => PNG.sync.read(await page.screenshot({ omitBackground: true }));

export const pixelAt = ({ data, width }, x, y) => [
  ...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4),
];

/** How many pixels differ by more than `tolerance` in some channel. */
export function differences(one, other, tolerance = 8) {
  let count = 0;
  for (let at = 0; at < one.data.length; at += 4) {
    if (
      [0, 1, 2, 3].some((channel) => Math.abs(one.data[at + channel] - other.data[at + channel]) > tolerance)
    )
      count++;
  }
  return count;
}

/** A PNG of one colour. */
export function plainImage(width, height, [red, green, blue]) {
  const image = new PNG({ width, height });
  image.data.fill(Buffer.from([red, green, blue, 255]));
  return PNG.sync.write(image);
}
