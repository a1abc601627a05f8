import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { whyUnplayable } from '../../media/library/tidy.ts';
import { csv, fixture, manyPuzzles, read, workbook } from './support.ts';

const HEADER = 'Answer,Password 1,Password 2,Password 3,Password 4,Password 5';
const GOOD = 'Lighthouse,Spiral,Lonely,Rocks,Beam,Keeper';

describe('a bad row', () => {
  test.each([
    ['Moon,Cheese,,Tide,Crater,Lunar', 'C (Password 2): password 2 is missing'],
    ['Moon,Cheese,Blue,Tide,Crater', 'F (Password 5): password 5 is missing'],
    [',Cheese,Blue,Tide,Crater,Lunar', 'A (Answer): the answer is missing'],
    ['Moon,Cheese,#REF!,Tide,Crater,Lunar', 'C (Password 2): a formula here gives #REF!'],
    ['Washington, D.C.,Cherry,Mall,Monument,Senate,Capital', 'G: this row has more cells than the header'],
    ['"Moon,Cheese,Blue,Tide,Crater,Lunar', 'A (Answer): a quotation mark is opened and never closed'],
    [`${'o'.repeat(1001)},Cheese,Blue,Tide,Crater,Lunar`, 'A (Answer): this cell holds over 1000'],
  ])('is named by sheet, row and column, and spoils no other: %#', async (row, fault) => {
    const reading = await read(
      `Title\n\n${HEADER}\n"Two\nlines",a,b,c,d,e\n${row}\n"Light, house",a,b,c,d,e`,
    );
    expect(reading.errors).toEqual([expect.stringContaining(`sheet "words.csv", row 5, column ${fault}`)]);
    expect(reading).toMatchObject({
      badRows: 1,
      items: [{ answer: 'TWO LINES' }, { answer: 'LIGHT, HOUSE' }],
    });
  });

  test.each([
    ['riddle,Moon,a,b,c,d,e', 'A (type): "riddle" is not a type'],
    ['puzzle,Moon,a,b,c,d,e,f', 'H (word 6): "f" is one word too many'],
    ['cashword', 'B (answer): the answer is missing'],
    ['card,Moon,a,b,c,d,e,f,g,h', 'K (word 9): clue 9 is missing'],
    ['alphabetics,,a,b,c,d,e,f,g,h,i', 'L (word 10): password 10 is missing'],
  ])('is found among mixed kinds: %s', async (row, fault) => {
    expect((await read(fixture('mixed.csv') + row)).errors).toEqual([
      expect.stringContaining(`row 8, column ${fault}`),
    ]);
  });

  test('is found in a sheet with no header', async () => {
    expect((await read(`${GOOD}\nMoon,Cheese,Blue,Tide,Crater`)).errors).toEqual([
      expect.stringContaining('row 2, column F'),
    ]);
    expect((await read(`${GOOD}\nMoon`)).badRows).toBe(1);
    expect(
      (await read(`${GOOD}\n${GOOD}\nWashington, D.C.,Cherry,Mall,Monument,Senate,Capital`)).badRows,
    ).toBe(1);
    expect((await read(`${GOOD},Lamp`)).errors).toEqual([
      expect.stringMatching(/column G: .*too many.*add a header/),
    ]);
  });

  test('is numbered as a workbook numbers it', async () => {
    const rows = [[], [], ['Answer'], [], [{ xml: '<v>#N/A</v>', type: 'e' }], [{ xml: '<f>B1</f>' }]];
    expect((await read(workbook({ First: [GOOD.split(',')], Second: rows }))).errors).toEqual([
      expect.stringMatching(/^sheet "Second", row 5, column A \(Answer\): .*#N\/A/),
      expect.stringMatching(/^sheet "Second", row 6, .*never been worked out/),
    ]);
  });
});

describe('a whole file is refused with its cause', () => {
  const bytes = (text) => Buffer.from(text, 'latin1');
  const book = workbook({ Sheet1: manyPuzzles(50) });

  test.each([
    ['is empty', ''],
    ['No words were found', HEADER],
    ['old Excel file', bytes('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1')],
    ['a PDF', '%PDF-1.7'],
    ['web page', '<html><table>'],
    ['JSON', '{"puzzles":[]}'],
    ['.ods', zipSync({ 'content.xml': bytes('<a/>') })],
    ['Numbers', zipSync({ 'Index/Document.iwa': bytes('a') })],
    ['damaged or was cut short', book.subarray(0, book.length / 2)],
    ['neither text nor a workbook', Uint8Array.from({ length: 999 }, (_, at) => at * 7)],
    ['CSV UTF-8', bytes('Answer\n\xcc\xee\xf1\xea\xe2\xe0')],
    ['over 20 MB', Buffer.alloc(20 * 1024 * 1024 + 1, 'a')],
    ['over 100,000 rows', `Answer\n${'Word\n'.repeat(100_001)}`],
  ])('%s', async (cause, file) => {
    expect(await read(file)).toMatchObject({ items: [], errors: [expect.stringContaining(cause)] });
  });

  test('over 200 MB unpacked, whether or not the zip admits it', async () => {
    const extra = { 'big.bin': [new Uint8Array(201 * 1024 * 1024), { level: 1 }] };
    const bomb = Buffer.from(workbook({ Sheet1: manyPuzzles(1) }, { extra }));
    expect((await read(bomb)).errors).toEqual([expect.stringContaining('over 200 MB')]);
    const sizeInDirectory = bomb.lastIndexOf('PK\x01\x02') + 24;
    bomb.writeUInt32LE(10, sizeInDirectory);
    expect((await read(bomb)).errors).toEqual([expect.stringContaining('over 200 MB')]);
  });
});

test('a file with many stray faults lists its first errors and counts every bad row', async () => {
  const reading = await read(csv(manyPuzzles(3000).map((row, at) => (at % 5 < 3 ? row : row.slice(0, 5)))));
  expect([reading.badRows, reading.more, reading.errors.length]).toEqual([1200, true, 1000]);
  expect(reading.errors[0]).toContain('password 5 is missing');
});

test('whatever is done to a file, reading it gives playable items or an error', async () => {
  const originals = [fixture('mixed.csv'), fixture('puzzles.csv'), workbook({ Sheet1: manyPuzzles(3) })];
  const damage = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(10, 34, 44))), {
    maxLength: 12,
  });
  const property = fc.asyncProperty(fc.constantFrom(...originals), damage, async (original, changes) => {
    const file = Buffer.from(original);
    for (const [at, byte] of changes) file[at % file.length] = byte;
    const { items, errors } = await read(file);
    expect(items.map(whyUnplayable).filter(Boolean)).toEqual([]);
    expect(items.length + errors.length).toBeGreaterThan(0);
  });
  await fc.assert(property, { seed: 6, numRuns: 500 });
});
