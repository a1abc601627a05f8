import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitText } from '../../show/stage/paint/fit-text.ts';

const measure = (text) => [...text].length / 2;
const fitted = (text, w, h, lines, breaks = true) =>
  fitText(text, { w, h }, { size: 40, lines, leading: 1.2, breaks }, measure);

test('text that has room keeps its size and one line', () => {
  expect(fitted('AMARA', 400, 100, 2)).toEqual({ lines: ['AMARA'], size: 40 });
});

test('long text wraps evenly before it gets small', () => {
  expect(fitted('ONE TWO THREE FOUR', 200, 100, 2)).toEqual({ lines: ['ONE TWO', 'THREE FOUR'], size: 40 });
});

test('a long word shrinks, and is broken only when it would be too small to read', () => {
  expect(fitted('HIPPOPOTAMUS', 120, 100, 3)).toEqual({ lines: ['HIPPOPOTAMUS'], size: 20 });
  expect(fitted('HIPPOPOTAMUS', 90, 100, 2)).toEqual({ lines: ['HIPPOP', 'OTAMUS'], size: 30 });
});

test('a title is never broken in mid-word, however small it gets', () => {
  expect(fitted('HIPPOPOTAMUS NIGHT', 60, 100, 3, false)).toEqual({
    lines: ['HIPPOPOTAMUS', 'NIGHT'],
    size: 10,
  });
});

test('Chinese wraps without spaces, and no line starts with a comma', () => {
  // The even break would fall just before the comma.
  const { lines } = fitted('万里长城，天安门', 100, 100, 2);
  expect(lines.map((line) => line.length).toSorted()).toEqual([3, 5]);
});

test('any text stays whole and inside its room', () => {
  const words = fc.string({ unit: fc.constantFrom(...'AW é-/Ж城 '), minLength: 1, maxLength: 80 });
  const side = fc.integer({ min: 20, max: 1000 });
  fc.assert(
    fc.property(words, side, side, fc.integer({ min: 1, max: 3 }), (text, w, h, most) => {
      const { lines, size } = fitted(text, w, h, most);
      expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
      expect(lines.length).toBeLessThanOrEqual(most);
      expect(Math.max(...lines.map(measure)) * size).toBeLessThan(w + 1e-6);
      expect(lines.length * 1.2 * size).toBeLessThan(h + 1e-6);
    }),
    { seed: 5 },
  );
});
