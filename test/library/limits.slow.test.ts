import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exportItems } from '../../media/library/export.ts';
import { packToText } from '../../media/library/pack.ts';
import { exportedSize, MAX_PACKS, refuseOvergrowth } from '../../media/library/pack-limits.ts';
import { tidyItem } from '../../media/library/tidy.ts';
import { keptData, openServer } from '../support/server.ts';
import { csv, read, wordsClient, workbook } from './support.ts';

const cashword = (answer) => ({ kind: 'cashword', answer, words: [] });
const HEADER = 'Answer,Word 1,Word 2,Word 3,Word 4,Word 5,Also,Also 2,Spares';
const GOOD = 'Lighthouse,Spiral,Lonely,Rocks,Beam,Keeper';

async function open(options) {
  const show = await openServer(options);
  async function refusal(command) {
    const response = await show.post(command);
    return `${response.status} ${(await response.json()).error}`;
  }
  return { ...show, ...wordsClient(show), refusal };
}

// Read in the square of their length, these would take hours.
describe('a long run is read in one pass', () => {
  const LONG = 2_000_000;
  test.each([
    ['carriage returns', `Answer\rEcho${'\r'.repeat(LONG)}#REF!`, `row ${LONG + 2}, column A`],
    ['accents', `Answer\nEcho\na${'\u0301\u0316'.repeat(LONG)}`, 'row 3, column A (Answer): this cell holds'],
    ['brackets', `Answer,${'('.repeat(LONG)}\nEcho\n#REF!`, 'row 3, column A'],
    [
      'text like markup',
      workbook({ Sheet1: [['Answer'], ['Echo'], [' t="b"'.repeat(LONG / 4)]] }),
      'row 3, column A (Answer): this cell holds',
    ],
  ])('%s', async (_, file, error) => {
    expect(await read(file)).toMatchObject({
      lines: ['cashword ECHO:'],
      errors: [expect.stringContaining(error)],
    });
  });

  test("a formula's range", async () => {
    const spill = { xml: '<f t="array" ref="A2:XFD1048576">B1</f><v>Echo</v>', type: 'str' };
    expect((await read(workbook({ Sheet1: [['Answer'], [spill]] }))).lines).toEqual(['cashword ECHO:']);
  });

  test('returns before a line feed end one line', async () => {
    expect((await read('Answer\r\r\nEcho\r\r\n#REF!')).errors).toEqual([expect.stringContaining('row 3,')]);
  });
});

describe('shared text in a workbook', () => {
  const shared = (index) => ({ xml: `<v>${index}</v>`, type: 's' });
  const book = (rows, strings) =>
    workbook({ Sheet1: rows }, { extra: { 'xl/sharedStrings.xml': Buffer.from(`<sst>${strings}</sst>`) } });

  test('keeps its numbering, runs and signs', async () => {
    const strings =
      '<si><t>Answer</t></si><si/><si><r><t>Light</t></r><r><t>house</t></r><rPh><t>x</t></rPh></si><si><t>R&amp;$1</t></si>';
    const rows = [0, 1, 3, 2].map((index) => [shared(index)]);
    expect((await read(book(rows, strings))).lines).toEqual(['cashword R&$1:', 'cashword LIGHTHOUSE:']);
  });

  test('counts each time that it is used', async () => {
    const rows = Array.from({ length: 300 }, () => [shared(0)]);
    expect((await read(book(rows, `<si><t>${'a'.repeat(1_000_000)}</t></si>`))).errors).toEqual([
      expect.stringContaining('over 200 MB of text'),
    ]);
  });
});

describe('what is past a limit is named', () => {
  test('a cell past column 100', async () => {
    const rows = [['Answer'], ['Echo'], [...Array(100).fill(''), 'Irony'], [...Array(150).fill(''), 'Fog']];
    const change = (xml) => xml.replace(/(<c r=")[^A"](\d)/g, (_, tag, row) => `${tag}CW${row}`);
    for (const file of [csv(rows), workbook({ Sheet1: rows }, { change })]) {
      expect(await read(file)).toMatchObject({
        lines: ['cashword ECHO:'],
        errors: [expect.stringMatching(/row 3, column CW: .*past the 100 columns.*1 more row\b/)],
      });
    }
  });

  test('but not column 100 itself, nor empty cells', async () => {
    const rows = ['Answer', 'Echo'].map((cell) => [...Array(99).fill(''), cell, '', ' ']);
    expect(await read(csv(rows))).toMatchObject({ lines: ['cashword ECHO:'], errors: [] });
  });

  test('over 1,000 sheets', async () => {
    const sheets = Object.fromEntries(Array.from({ length: 1001 }, (_, at) => [`S${at}`, [['Echo']]]));
    expect((await read(workbook(sheets))).errors).toEqual([expect.stringContaining('over 1,000 sheets')]);
  });

  test.each([
    [`${'ß'.repeat(600)},a,b,c,d,e`, 'A (Answer)'],
    [`Moon,a,${'ﬃ'.repeat(400)},c,d,e`, 'C (Word 2)'],
    [`Moon,a,b,c,d,e,${'a'.repeat(600)},${'b'.repeat(600)}`, 'G (Also)'],
    [`Moon,a,b,c,d,e,,,${'a;'.repeat(400)}`, 'I (Spares)'],
  ])('text that grows past 1,000 characters: %#', async (row, column) => {
    expect(await read(`${HEADER}\n${GOOD}\n${row}`)).toMatchObject({
      items: [{ answer: 'LIGHTHOUSE' }],
      errors: [expect.stringContaining(`row 3, column ${column}: this comes to over 1000 characters`)],
    });
  });

  test('and so it is by the import, the editor and the name of a pack', async () => {
    const show = await open();
    const item = cashword('ß'.repeat(600));
    const pack = await show.importFile(`Cashword\nEcho\n${item.answer}`, { skipErrors: true });
    expect(await show.items(pack)).toEqual([cashword('ECHO')]);
    expect(await show.refusal({ type: 'save-item', pack, item })).toMatch(
      /^400 Shorten the answer.*capitals/,
    );
    const concerns = await show.upload('/api/library/concerns', JSON.stringify({ pack, item }));
    expect(concerns[0]).toEqual({ field: 'answer', text: expect.stringContaining('Shorten the answer') });
    for (const name of ['\u0958'.repeat(80), `a${'\u0301\u0316'.repeat(200_000)}`])
      expect(await show.refusal({ type: 'rename-pack', pack, name })).toMatch(/^400 .*80 characters at most/);
  });
});

describe('a pack', () => {
  const pack = (items, id = 'a') => ({ id, name: 'Big', origin: 'own', items });
  const LONG = cashword('A'.repeat(1000));
  const FULL = Array(Math.floor((20 * 1024 * 1024) / exportedSize(LONG))).fill(LONG);

  test('is never larger in a file than it is counted', async () => {
    const signs = fc.constantFrom(...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"=<&,É');
    for (const length of [3, 400]) {
      const word = fc.string({ unit: signs, minLength: length, maxLength: length });
      const card = fc.record({ answer: word, words: fc.array(word, { minLength: 9, maxLength: 9 }) });
      const items = fc
        .sample(card, { seed: 6, numRuns: length > 100 ? 30 : 1000 })
        .map((made) => tidyItem({ kind: 'card', ...made }));
      const counted = items.reduce((sum, item) => sum + exportedSize(item), 0);
      for (const format of ['csv', 'xlsx'])
        expect((await exportItems(items, format)).length).toBeLessThan(counted);
    }
  });

  test('that is full comes back whole', async () => {
    await refuseOvergrowth([], [pack(FULL)]);
    const { items, errors } = await read(await exportItems(FULL, 'csv'));
    expect([items.length, errors]).toEqual([FULL.length, []]);
  });

  test('grows no further than its limits', async () => {
    const many = Array(100_000).fill(cashword('ECHO'));
    await refuseOvergrowth([], [pack(many)]);
    const adding = (items) => refuseOvergrowth([pack(items)], [pack([...items, LONG])]);
    await expect(adding(many)).rejects.toThrow('over 100,000 items');
    await expect(adding(FULL)).rejects.toThrow('over 20 MB');
    const longer = { ...LONG, also: [LONG.answer], theme: LONG.answer };
    await expect(refuseOvergrowth([pack(FULL)], [pack(FULL.with(0, longer))])).rejects.toThrow('over 20 MB');
    const packs = Array.from({ length: MAX_PACKS + 1 }, (_, id) => pack([], `${id}`));
    await expect(refuseOvergrowth(packs.slice(1), packs)).rejects.toThrow('1,000 packs');
  });

  test('that was stored larger opens whole and can be corrected, but takes no more', async () => {
    const dataDir = keptData();
    const items = Array(100_002).fill(cashword('ECHO'));
    mkdirSync(join(dataDir, 'packs'));
    writeFileSync(join(dataDir, 'packs', 'a.jsonl'), await packToText(pack(items)));
    const show = await open({ dataDir });
    await show.send({ type: 'save-item', pack: 'a', at: 0, item: cashword('Loophole') });
    await show.send({ type: 'delete-item', pack: 'a', at: 1 });
    for (const command of [
      { type: 'save-item', pack: 'a', item: cashword('Irony') },
      { type: 'import-words', into: 'a', preview: (await show.preview('Irony')).id },
      { type: 'add-pack', name: 'Copy', copyOf: 'a' },
    ])
      expect(await show.refusal(command)).toMatch(/^413 .* would hold over 100,000 items/);
    await show.send('undo-words');
    expect((await show.list('pack=a')).total).toBe(items.length);
  });
});
