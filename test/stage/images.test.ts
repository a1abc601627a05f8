import { afterEach, expect, test, vi } from 'vitest';
import { shadeOf, sizeFor } from '../../show/stage/images/decoding.ts';
import { ImageCache } from '../../show/stage/images/image-cache.ts';

const [NAVY, WHITE, GOLD, CLEAR] = [
  [20, 40, 75, 255],
  [255, 255, 255, 255],
  [240, 160, 32, 255],
  [0, 0, 0, 0],
];
const PHOTO = { w: 7728, h: 5152 };
const SCREEN = { w: 1920, h: 1080, cover: false };

test.each([
  ['dark lettering', [NAVY, CLEAR, CLEAR], 'dark'],
  ['a bright sign over dark lettering', [GOLD, NAVY, CLEAR], 'dark'],
  ['bright lettering on clear black pixels', [GOLD, CLEAR, CLEAR, CLEAR], null],
  ['white lettering', [WHITE, CLEAR], 'pale'],
  ['dark lettering on its own white ground', [WHITE, WHITE, NAVY], null],
  ['nothing', [CLEAR], null],
])('the shade of %s', (_, pixels, shade) => expect(shadeOf(pixels.flat())).toBe(shade));

test('an image is decoded no larger than it is shown, and never enlarged', () => {
  expect(sizeFor(PHOTO, { w: 500, h: 500, cover: true })).toEqual({ w: 750, h: 500 });
  expect(sizeFor(PHOTO, SCREEN)).toEqual({ w: 1620, h: 1080 });
  expect(sizeFor({ w: 80, h: 20 }, SCREEN)).toEqual({ w: 80, h: 20 });
});

afterEach(() => vi.unstubAllGlobals());

/** A cache whose worker makes bitmaps that only have a size. */
function openCache() {
  const [bitmaps, fetched, arrived] = [[], [], []];
  vi.stubGlobal('fetch', async (path) => {
    fetched.push(path);
    return { blob: () => path };
  });
  vi.stubGlobal(
    'Worker',
    class {
      postMessage({ source, need }) {
        const { w, h } = sizeFor(PHOTO, need);
        const bitmap = { width: w, height: h, close: () => Object.assign(bitmap, { width: 0, height: 0 }) };
        bitmaps.push(bitmap);
        this.onmessage({ data: source === 'damaged' ? null : { bitmap, full: PHOTO, source, shade: null } });
      }
    },
  );
  const cache = new ImageCache(String, (path) => arrived.push(path));
  const held = () => bitmaps.reduce((sum, { width, height }) => sum + width * height, 0);
  return { cache, held, fetched, arrived };
}

test('sixty photographs are each fetched once, can each be shown, and are never all held', async () => {
  const { cache, held, fetched } = openCache();
  const paths = Array.from({ length: 60 }, (_, index) => `photo-${index}`);
  cache.expect(paths.map((path) => [path, SCREEN]));
  await vi.waitFor(() => expect(fetched).toEqual(paths));
  expect(cache.get(paths[0], SCREEN)).not.toBeNull();
  for (const path of paths) {
    await vi.waitFor(() => expect(cache.get(path, SCREEN)?.bitmap.width).toBe(1620), { interval: 1 });
    expect(held()).toBeLessThanOrEqual(32e6);
  }
  expect(fetched).toEqual(paths);
});

test('an image that cannot be decoded is told of once, and not asked for on every paint', async () => {
  const { cache, fetched, arrived } = openCache();
  cache.get('damaged', SCREEN);
  await vi.waitFor(() => expect(arrived).toEqual(['damaged']));
  expect([cache.get('damaged', SCREEN), cache.hasFailed('damaged'), cache.busy]).toEqual([null, true, false]);
  expect(fetched).toEqual(['damaged']);
});
