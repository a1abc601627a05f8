import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { CATALOGUES, LINES } from './catalogues.ts';

test('every messages.ts holds some lines', () => {
  expect(CATALOGUES.length).toBeGreaterThan(5);
  expect(CATALOGUES.filter(({ lines }) => !lines.length)).toEqual([]);
});

test('every line parses', () => {
  for (const { id, english } of LINES)
    expect(() => new IntlMessageFormat(english, 'en', {}, { ignoreTag: true }), id).not.toThrow();
});

test('no two lines share an id', () => {
  const ids = LINES.map(({ id }) => id);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});
