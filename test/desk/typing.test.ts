import { expect, test } from 'vitest';
import { Typing } from '../../show/client/typing.ts';

const HOST_KEYS = 'rwcipnzyabfhx ';

/** The characters that would reach the show. */
function ruled(text, { inGame = false, typing = new Typing(), from = 10_000, gap = 200 } = {}) {
  return [...text]
    .filter((key, place) => {
      const press = { key, shiftKey: key !== key.toLowerCase(), timeStamp: from + place * gap };
      return !typing.takes(press, !HOST_KEYS.includes(key), inGame) && HOST_KEYS.includes(key);
    })
    .join('');
}

test.each([true, false])('a name typed with no box to take it rules on nothing (in a game: %s)', (inGame) => {
  for (const name of ['Ana Diaz', 'Liz Wren', 'ed riz']) expect(ruled(name, { inGame })).toBe('');
});

test('in a game, one missed key does not hold up the rulings after it', () => {
  expect(ruled('errwz ', { inGame: true })).toBe('rrwz ');
});

test('past the last name box, Space works at once and a further name does nothing', () => {
  const after = () => {
    const typing = new Typing();
    typing.mayGoOn(9000);
    return { typing };
  };
  expect([ruled(' r', after()), ruled('zac ray', after()), ruled('z', { ...after(), from: 14_000 })]).toEqual(
    [' r', '', 'z'],
  );
});

test('Escape, or a second of rest, gives the keys back', () => {
  const typing = new Typing();
  ruled('Liz', { typing });
  typing.takes({ key: 'Escape', timeStamp: 10_500 }, true, false);
  expect([ruled('z', { typing, from: 10_600 }), ruled('Lz', { gap: 1100 })]).toEqual(['z', 'z']);
});
