import { expect, onTestFinished, test, vi } from 'vitest';
import { fixture, manyPuzzles, read, workbook } from './support.ts';

const answersIn = async (file) => {
  const { items, errors } = await read(file);
  expect(errors).toEqual([]);
  return items.map(({ answer }) => answer);
};

test.each([
  ['inline-string', ['VIOLIN']],
  ['part-name-case', ['VIOLIN']],
  ['backslash-parts', ['VIOLIN']],
  ['number-formats', ['00:09.58', '90:00', '3.14', '9.50', '555-0123', '26.2 MILES']],
])('%s.xlsx is read as a spreadsheet shows it', async (name, answers) => {
  expect(await answersIn(fixture(`workbooks/${name}.xlsx`))).toEqual(answers);
});

const ROWS = [
  ['Answer', 'Clue 1', 'Clue 2', 'Clue 3', 'Clue 4', 'Clue 5'],
  [],
  'Tent,Pole,Peg,Camp,Canvas,Flap'.split(','),
];

test.each([
  ['no addresses', (xml) => xml.replace(/ r="\w+"/g, '')],
  ['namespace prefixes', (xml) => xml.replace(/<(\/?)(?=[a-z])/g, '<$1x:')],
  ['links in capitals', (xml) => xml.replace('Target="worksheets', 'Target="/XL/Worksheets')],
  [
    'strict links',
    (xml) =>
      xml.replaceAll('schemas.openxmlformats.org/officeDocument/2006', 'purl.oclc.org/ooxml/officeDocument'),
  ],
  ['formatted empty cells', (xml) => xml.replaceAll('</row>', '<c r="Z1" s="0"/></row><row/>')],
])('a workbook with %s is read', async (_, change) => {
  expect(await read(workbook({ Sheet1: ROWS }, { change }))).toMatchObject({
    lines: ['puzzle TENT: POLE PEG CAMP CANVAS FLAP'],
    errors: [],
  });
});

test('a hidden sheet is read, with a warning', async () => {
  const change = (xml) => xml.replace('<sheet ', '<sheet state="hidden" ');
  expect(await read(workbook({ Sheet1: ROWS }, { change }))).toMatchObject({
    items: [{ answer: 'TENT' }],
    warnings: [expect.stringContaining('this sheet is hidden')],
  });
});

test('dates count from 1904 however the workbook says so, and lengths of time do not', async () => {
  const rows = [['Answer'], [{ xml: '<v>44015</v>', format: 14 }], [{ xml: '<v>1.5</v>', format: '[h]:mm' }]];
  const file = workbook({ Sheet1: rows }, { properties: '<workbookPr date1904="true"/>' });
  expect(await answersIn(file)).toEqual(['4 JULY 2024', '36:00']);
});

test.each([
  [{ xml: '<v>9780306406157</v>' }, '9780306406157'],
  [{ xml: '<v>5</v>', format: ';;;' }, '5'],
  [{ xml: '<v>5</v>', format: '[nonsense' }, '5'],
  [{ xml: '<v>99999999</v>', format: 14 }, '99999999'],
  [{ xml: '<v>true</v>', type: 'b' }, 'TRUE'],
])('a value is not lost to its format: %j', async (cell, answer) => {
  expect(await answersIn(workbook({ Sheet1: [['Answer'], [cell]] }))).toEqual([answer]);
});

test.each(['1969-07-20', '1969-07-20T00:00:00.000Z'])('%s is the same day in any time zone', async (date) => {
  vi.stubEnv('TZ', 'America/Los_Angeles');
  onTestFinished(() => vi.unstubAllEnvs());
  const cell = { xml: `<v>${date}</v>`, type: 'd', format: 14 };
  expect(await answersIn(workbook({ Sheet1: [['Answer'], [cell]] }))).toEqual(['20 JULY 1969']);
});

test('a workbook too large to convert at once comes whole and in order', { timeout: 60_000 }, async () => {
  const rows = manyPuzzles(34_000);
  const answers = await answersIn(workbook({ Long: rows, Short: ROWS }));
  expect(answers).toEqual([...rows.slice(1).map(([answer]) => answer.toUpperCase()), 'TENT']);
});

test('over 100,000 rows are refused, counting every sheet', async () => {
  const half = Array.from({ length: 50_002 }, () => ['Word']);
  expect((await read(workbook({ One: half, Two: half }))).errors).toEqual([
    expect.stringContaining('over 100,000 rows'),
  ]);
});
