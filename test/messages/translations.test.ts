import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { builtInLines } from '../../media/languages/built-in.ts';
import { faultIn, valuesIn } from '../../media/languages/check-line.ts';
import { BUILT_IN_LANGUAGES } from '../../show/wire/language-names.ts';
import { LINES } from './catalogues.ts';

const ENGLISH = Object.fromEntries(LINES.map(({ id, english }) => [id, english]));
const TRANSLATED = BUILT_IN_LANGUAGES.filter((tag) => tag !== 'en');

test('the file that a producer is given has every line', () => {
  expect(JSON.parse(readFileSync('dist/node/english.json', 'utf8'))).toEqual(ENGLISH);
});

test.each(TRANSLATED)('%s has every line, and no other', (tag) => {
  expect(Object.keys(builtInLines(tag)).sort()).toEqual(Object.keys(ENGLISH).sort());
});

test.each(TRANSLATED)('each line in %s is well formed, and says every value that the English says', (tag) => {
  for (const [id, line] of Object.entries(builtInLines(tag))) {
    expect(faultIn(line, ENGLISH[id]), id).toBeNull();
    // A dial's label is offered its count, and need not use it.
    if (!id.includes('.dial'))
      expect([...valuesIn(line).keys()].sort(), id).toEqual([...valuesIn(ENGLISH[id]).keys()].sort());
  }
});
