import { expect, test } from 'vitest';
import { readRules } from '../../control/host/setup/read-rules.ts';

const ladder = (typed) =>
  readRules([{ key: 'ladder', label: 'Ladder', type: 'numbers' }], { ladder: typed }).ladder;

test.each([
  ['200, 400, 600,', [200, 400, 600]],
  ['200,400,600', [200, 400, 600]],
  ['200 400 600', [200, 400, 600]],
  ['500, 1 000', [500, 1000]],
  ['500, 1\u202f000', [500, 1000]],
  ['1,500, 2,500', [1500, 2500]],
  ['1,500 2,500', [1500, 2500]],
  ['1.500; 2.500', [1500, 2500]],
  ['1,000', [1000]],
  ['0, 100, 5000, 100', [0, 100, 5000, 100]],
  ['1, 500', [1, 500]],
])('a ladder typed as "%s" is read as it was meant', (typed, amounts) => {
  expect(ladder(typed)).toEqual(amounts);
});

test.each(['1,500,2,500', '500,1,000', '1 500 2 500', '500 1 000', '1,500', '200, 400,600', '25,500,50,500'])(
  'a ladder typed as "%s" is refused, and not guessed at',
  (typed) => expect(() => ladder(typed)).toThrow(/two ways/),
);

test('a word in a ladder is named', () => {
  expect(() => ladder('200, lots')).toThrow('Ladder needs a whole number, not "lots".');
});
