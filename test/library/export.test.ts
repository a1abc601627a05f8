import fc from 'fast-check';
import { readSheet } from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { exportItems, TEMPLATE_ITEMS } from '../../media/library/export.ts';
import { tidyItem, whyUnplayable } from '../../media/library/tidy.ts';
import { toCsv, toXlsx } from '../../media/library/write-table.ts';
import { STARTER_ITEMS } from '../../media/packs/starter.ts';
import { KINDS, MATERIAL } from '../../show/games/material.ts';
import { DIFFICULTIES } from '../../show/wire/material.ts';
import { read } from './support.ts';

const AWKWARD =
  `=1+1 +44 -ISH @HOME '=A1 'TIS 007 2.0 ="X" A,B A;B " <B>& TRUE ANSWER WORD1 CARD #N/A _x0041_ constructor ß 😀 irmã… Ã© â€™ \ufffd A\uffff A\ud800 _X0041\ufffd`.split(
    ' ',
  );
const text = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string({ minLength: 1 }),
  fc.string({ unit: 'binary' }),
);
const item = fc
  .constantFrom(...KINDS)
  .chain((kind) =>
    fc.record({
      kind: fc.constant(kind),
      answer: text,
      words: fc.array(text, { minLength: MATERIAL[kind].wordCount, maxLength: MATERIAL[kind].wordCount }),
      also: fc.array(text, { maxLength: 2 }),
      spares: fc.array(text, { maxLength: 2 }),
      theme: fc.option(text, { nil: undefined }),
      difficulty: fc.constantFrom(undefined, ...DIFFICULTIES),
    }),
  )
  .map(tidyItem)
  .filter((made) => !whyUnplayable(made));

test.each(['csv', 'xlsx'])('any pack comes back the same from %s', async (format) => {
  const comesBack = async (items) => {
    const { items: back, errors } = await read(await exportItems(items, format));
    expect({ back, errors }).toEqual({ back: items, errors: [] });
  };
  await comesBack(STARTER_ITEMS);
  await comesBack(TEMPLATE_ITEMS.map(tidyItem));
  await fc.assert(fc.asyncProperty(fc.array(item, { minLength: 1, maxLength: 4 }), comesBack), {
    seed: 6,
    numRuns: 120,
  });
});

test('text that a spreadsheet would run stays text, and numbers stay numbers', async () => {
  const rows = [['=SUM(A1)', '+1', '-x', '@a', 'Zoë, "Z"', -5]];
  expect(toCsv(rows)).toBe(`\ufeff'=SUM(A1),'+1,'-x,'@a,"Zoë, ""Z""",-5\r\n`);
  expect(await readSheet(Buffer.from(await toXlsx({ Results: rows })))).toEqual(rows);
});
