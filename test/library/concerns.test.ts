import { expect, test } from 'vitest';
import { loadLexicon } from '../../media/lexicon/load.ts';
import { concernsOf } from '../../media/library/concerns.ts';
import { fixture, read } from './support.ts';

const lexicon = await loadLexicon();
const withPassword = (word) => ({
  kind: 'puzzle',
  answer: 'THE LIGHTHOUSE',
  also: ['BEACON'],
  words: ['SPIRAL', word],
});

test('good material raises nothing', async () => {
  const { items } = await read(fixture('mixed.csv'));
  expect(items).toHaveLength(6);
  expect(items.flatMap((item) => concernsOf(item, lexicon))).toEqual([]);
});

test.each([
  ['LIGHT', 'gives away the answer, THE LIGHTHOUSE'],
  ['LIGHTHOUSES', 'gives away the answer, THE LIGHTHOUSE'],
  ['BEACON', 'is one of the accepted answers'],
  ['SPIRAL', 'is used twice'],
  ['COUNTERREVOLUTIONARY', 'is too long to read on the board'],
  ['ICE-CREAM', 'is hyphenated'],
  ['SEA VIEW', 'is more than one word'],
  ['1984', 'is a number'],
  ['X', 'is very short'],
  ['KEEPR', 'is not in the dictionary'],
])('%s %s', (word, doubt) => {
  expect(concernsOf(withPassword(word), lexicon)).toEqual([{ field: 1, text: `${word} ${doubt}.` }]);
});

test('a broken letter run blames the one word that breaks it, even the first', () => {
  const words = 'ZEBRA DENTIST ÉCLAIR FOUNTAIN GIRAFFE HAMMOCK IGLOO JUGGLE KETTLE LADDER'.split(' ');
  expect(concernsOf({ kind: 'alphabetics', answer: '', words }, lexicon)).toEqual([
    { field: 0, text: 'ZEBRA breaks the run of letters: it should start with C.' },
  ]);
});

test('a duplicate in a file is kept, and points to the first', async () => {
  const { items, warnings } = await read('Answer\nEcho\nLoophole\necho');
  expect(items).toHaveLength(3);
  expect(warnings).toEqual(['sheet "words.csv", row 4, column A (Answer): this is a duplicate of A2.']);
});
