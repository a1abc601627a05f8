import fc from 'fast-check';
import { expect, test } from 'vitest';
import { THEMES } from '../../media/themes/themes.ts';
import { contrast } from '../../show/stage/paint/colour.ts';
import { paletteFor } from '../../show/stage/paint/palette.ts';
import { THEME_NAMES } from '../../show/wire/look.ts';

const weakest = ({ theme, colours }) =>
  Math.min(
    ...Object.values(paletteFor(THEMES[theme], colours).tones).flatMap(({ top, bottom, ink }) => [
      contrast(ink, top),
      contrast(ink, bottom),
    ]),
  );

test('contrast is measured as WCAG does', () => {
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrast('#767676', '#ffffff')).toBeCloseTo(4.54, 2);
});

test.each(THEME_NAMES)('lettering reads on every plate of %s', (theme) => {
  expect(weakest({ theme, colours: {} })).toBeGreaterThanOrEqual(4.5);
});

test("lettering still reads whatever the producer's colours", () => {
  const colour = fc
    .integer({ min: 0, max: 0xffffff })
    .map((value) => `#${value.toString(16).padStart(6, '0')}`);
  const colours = fc.record({ set: colour, accent: colour, a: colour, b: colour });
  fc.assert(
    fc.property(fc.constantFrom(...THEME_NAMES), colours, (theme, chosen) => {
      expect(weakest({ theme, colours: chosen })).toBeGreaterThanOrEqual(4.5);
    }),
    { seed: 5, numRuns: 300 },
  );
});
