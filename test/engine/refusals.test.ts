import { expect, test } from 'vitest';
import { studio, times } from '../support/studio.ts';

test.each([
  [['close'], 'close', /one more try for each clue/],
  [[], 'in-time', /straight after the clock/],
  [times(25, 'clue'), 'clue', /no clue left/],
  [times(25, 'clue'), 'spend-clue', /a limit on clues, while some are left/],
  [[], 'review', /only Pass-Ackwords/],
  [[], 'play', /waiting for a ruling on a guess/],
])('in Alphabetics, refusal %# gives its own reason', (before, refused, reason) => {
  const show = studio();
  show.start();
  show.toAlphabetics();
  show.send(...before);
  expect(() => show.send(refused)).toThrow(reason);
});

test('a spare word in Cashword is another Cashword', () => {
  const show = studio();
  show.start();
  while (show.settle().segment !== 'cashword') show.winRound();
  const { word } = show.state;
  show.send({ type: 'spare', of: 'word' });
  expect(show.settle()).toMatchObject({ segment: 'cashword', cluesLeft: 3 });
  expect(show.state.word).not.toBe(word);
});
