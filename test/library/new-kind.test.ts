import { expect, test, vi } from 'vitest';
import { exportItems, TEMPLATE_ITEMS } from '../../media/library/export.ts';
import { packFromText, packToText } from '../../media/library/pack.ts';
import { knownItemSchema, tidyItem } from '../../media/library/tidy.ts';
import { countKinds, describeCounts } from '../../show/games/material.ts';
import { fixture, read } from './support.ts';

// A game gains a kind that is wider than the documented layout, and nothing else is told.
vi.mock('../../show/games/pass-ackwords/material/material.ts', async (original) => {
  const { passAckwordsMaterial } = await original();
  const chain = {
    kind: 'chain',
    names: ['chain', 'chains'],
    wordCount: 12,
    wordName: 'link',
    hasAnswer: true,
    sheet: { pattern: 'chains?' },
    example: { answer: 'Year', words: 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ') },
  };
  return { passAckwordsMaterial: { ...passAckwordsMaterial, kinds: [...passAckwordsMaterial.kinds, chain] } };
});

const ROW = 'Year,Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec';
const HEADER = `Answer,${Array.from({ length: 12 }, (_, at) => `Link ${at + 1}`)}`;

test.each([ROW, `chain,${ROW}`, `${HEADER}\n${ROW}`])('a new kind is imported: %j', async (text) => {
  expect(await read(text)).toMatchObject({
    lines: ['chain YEAR: JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC'],
    errors: [],
  });
});

test('errors speak of a new kind in its own words', async () => {
  const { errors } = await read(`type,${HEADER}\nchain,${ROW.slice(0, -4)}\nrope,${ROW}`);
  expect(errors).toEqual([
    expect.stringContaining('link 12 is missing. Each chain has 12 links.'),
    expect.stringContaining('Use puzzle, cashword, alphabetics, card, chain or word.'),
  ]);
});

test('a new kind is in the template, and comes back from an export', async () => {
  const { items } = await read(await exportItems(TEMPLATE_ITEMS, 'csv'));
  expect(items).toEqual(TEMPLATE_ITEMS.map(tidyItem));
  expect(describeCounts(countKinds(items))).toBe(
    '1 puzzle, 1 Cashword, 1 Alphabetics set, 1 card, 1 chain, 1 word',
  );
});

test('the other kinds are read as before', async () => {
  const { items, errors } = await read(fixture('mixed.csv'));
  expect([countKinds(items), errors]).toEqual([
    { puzzle: 3, cashword: 1, alphabetics: 1, card: 1, chain: 0, word: 0 },
    [],
  ]);
});

test('a kind that no game plays is refused in a command and in a pack', async () => {
  const item = { kind: 'rope', answer: 'KNOT', words: [] };
  expect(knownItemSchema.safeParse(item).error.issues).toMatchObject([{ path: ['kind'] }]);
  await expect(packFromText(await packToText({ name: 'Odd', items: [item] }))).rejects.toThrow('is damaged');
});
