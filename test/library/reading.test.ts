import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { csv, fixture, read, workbook } from './support.ts';

const LINES = {
  'mixed.csv': [
    'puzzle LIGHTHOUSE: SPIRAL LONELY ROCKS BEAM KEEPER',
    'puzzle SÃO PAULO: TRAFFIC COFFEE ENORMOUS PORTUGUESE BRAZIL',
    'puzzle 1984: DIARY RATS BROTHER NOVEL ORWELL',
    'cashword LOOPHOLE:',
    'alphabetics : CANOE DENTIST ELBOW FOUNTAIN GIRAFFE HAMMOCK IGLOO JUGGLE KETTLE LADDER',
    'card KEY: FLORIDA SKELETON MINOR LIME STONE NOTE BOARD CHAIN LOW',
  ],
  'puzzles.csv': [
    'puzzle LIGHTHOUSE: SPIRAL LONELY ROCKS BEAM KEEPER',
    'puzzle CRÈME BRÛLÉE: CRACK TORCH VANILLA FRENCH CUSTARD',
    'puzzle WASHINGTON, D.C.: CHERRY MALL MONUMENT SENATE CAPITAL',
    'puzzle LIE DETECTOR: TRUE FALSE NEEDLE SWEAT POLICE',
  ],
};

const eachCell = (change) => (rows) => rows.map((row) => row.map(change));
const headed =
  (change) =>
  ([header, ...rows]) => [header.map(change), ...rows];
const LAYOUTS = {
  'nothing changed': (rows) => rows,
  'a title and a gap above': (rows) => [['Quiz night, March'], [], ...rows],
  'a title that names a kind': (rows) => [['Puzzles'], ...rows],
  'no header': (rows) => rows.slice(1),
  'a title but no header': (rows) => [['Quiz night'], [], ...rows.slice(1)],
  'no header, and numbered rows': (rows) => rows.slice(1).map((row, index) => [`${index + 1}`, ...row]),
  'empty rows': (rows) => rows.flatMap((row) => [row, [], row.map(() => ' ')]),
  'an empty first column': (rows) => rows.map((row) => ['', ...row]),
  'columns reversed': (rows) => rows.map((row) => row.toReversed()),
  'extra columns': (rows) => rows.map((row, at) => [at ? `${at}` : 'No.', ...row, at ? 'checked' : 'Notes']),
  'a column with no heading': (rows) => rows.map((row, at) => (at ? [...row, 'checked'] : row)),
  'the header repeated': (rows) => [...rows.slice(0, 3), rows[0], ...rows.slice(3)],
  'a total': (rows) => [...rows, ['Total', '4', '', '', '', '']],
  capitals: eachCell((cell) => cell.toUpperCase()),
  'small letters': eachCell((cell) => cell.toLowerCase()),
  'stray and non-breaking spaces': eachCell((cell) => ` ${cell.replace(' ', '\u00a0 ')}\u200b `),
  'decomposed accents': eachCell((cell) => cell.normalize('NFD')),
  'accents garbled by Excel': eachCell((cell) => Buffer.from(cell).toString('latin1')),
  'headings such as Clue #1': headed((cell) =>
    cell.replace(/\w*word /, 'Clue #').replace(/answer/i, 'Solution'),
  ),
  'headings such as word_1': headed((cell) => cell.replace(' ', '_').replace('type', 'Round')),
  'headings that are bare numbers': headed((cell) => cell.replace(/\w*word /, '')),
  'one heading repeated': headed((cell) => cell.replace(/ \d+/, '')),
  'one heading merged across the words': headed((cell) =>
    cell.replace(/\w*word 1$/, 'Passwords').replace(/\w*word \d+/, ''),
  ),
};

const inCodePage = (bytes) => (text) =>
  Buffer.from(
    text.replace(/[ãèûé]/g, (letter) => bytes['ãèûé'.indexOf(letter)]),
    'latin1',
  );
const SAVINGS = {
  'Windows line ends': (text) => text.replaceAll('\n', '\r\n'),
  'old Mac line ends': (text) => text.replaceAll('\n', '\r'),
  'a byte-order mark': (text) => `\ufeff${text}`,
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16, big end first': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'UTF-16 with no mark': (text) => Buffer.from(text, 'utf16le'),
  'Windows-1252': (text) => Buffer.from(text, 'latin1'),
  'Mac Roman': inCodePage('\x8b\x8f\x9e\x8e'),
  'MS-DOS': inCodePage('\xc6\x8a\x96\x82'),
  'a code fence': (text) => `\`\`\`csv\n${text}\n\`\`\``,
  '1984.0': (text) => text.replace('1984', '1984.0'),
};

describe.each(Object.entries(LINES))('%s', (name, lines) => {
  const text = fixture(name).toString();
  const rows = Papa.parse(text.trim()).data;
  const right = { lines, errors: [] };

  test.each(Object.entries(LAYOUTS))('reads the same with %s', async (_, change) => {
    for (const separator of ',;\t|')
      expect(await read(csv(change(rows), separator)), separator).toMatchObject(right);
    expect(await read(workbook({ Sheet1: change(rows) }))).toMatchObject(right);
  });

  test.each(Object.entries(SAVINGS))('reads the same saved with %s', async (_, change) => {
    expect(await read(change(text))).toMatchObject(right);
  });

  test('reads the same with a line that names the separator', async () => {
    expect(await read(`sep=;\r\n${csv(rows, ';')}`)).toMatchObject(right);
  });

  test('reads the same with spaces round quoted cells', async () => {
    expect(await read(rows.map((row) => row.map((cell) => ` "${cell}" `).join()).join('\n'))).toMatchObject(
      right,
    );
  });
});

describe('a sheet of one kind', () => {
  const [, , , cashword, alphabetics, card] = LINES['mixed.csv'];
  const SET = 'Canoe,Dentist,Elbow,Fountain,Giraffe,Hammock,Igloo,Juggle,Kettle,Ladder';
  const CARD = 'Key,Florida,Skeleton,Minor,Lime,Stone,Note,Board,Chain,Low';
  const numbered = (name, count) => Array.from({ length: count }, (_, at) => `${name} ${at + 1}`).join();

  test.each([
    ['Loophole', [cashword]],
    ['Cashword\nLoophole', [cashword]],
    ['answer\nLoophole\nPassword', [cashword, 'cashword PASSWORD:']],
    ['Cashwords\nAnswer\nLoophole', [cashword]],
    ['Hard ones for March\n\nPassword,Notes\nLoophole,a good one', [cashword]],
    ['Hard ones for March\nLoophole', [cashword]],
    ['1,Loophole\n2,Echo', [cashword, 'cashword ECHO:']],
    ['type,answer\ncashword,Loophole', [cashword]],
    ['No.,Answer,Theme,Difficulty,Notes\n1,Loophole,Law,hard,ok', [cashword]],
    ['cashword,Loophole', [cashword]],
    ['cashword,Answer\ncashword,Loophole', ['cashword ANSWER:', cashword]],
    [SET, [alphabetics]],
    [`,${SET}`, [alphabetics]],
    [`alphabetics,${SET}`, [alphabetics]],
    [`${numbered('word', 10)}\n${SET}`, [alphabetics]],
    [`answer,${numbered('word', 10)}\n,${SET}`, [alphabetics]],
    [`C,D,E,F,G,H,I,J,K,L\n${SET}`, [alphabetics]],
    [CARD, [card]],
    [`Answer,${numbered('Clue', 9)}\n${CARD}`, [card]],
    [`Card,${numbered('Clue', 9)}\n${CARD}`, [card]],
    [`answer,${numbered('word', 10)}\n${CARD},\nLoophole`, [card, cashword]],
    [`Answer,Clues\nKey,"${CARD.slice(4)}"`, [card]],
    [`${CARD}\n${SET}`, [card, alphabetics]],
    [
      `Answer,${numbered('Clue', 9)}\n${CARD}\n\nAlphabetics\n${numbered('Word', 10)}\n${SET}`,
      [card, alphabetics],
    ],
  ])('needs no type column: %j', async (text, lines) => {
    expect(await read(text)).toMatchObject({ lines, errors: [] });
  });

  test('is told by its name when its shape could be either', async () => {
    const sheets = {
      Cards: [CARD.split(',')],
      Alphabetics: [CARD.split(',')],
      'Cash words': [['Red herring']],
    };
    expect((await read(workbook(sheets))).items.map(({ kind }) => kind)).toEqual([
      'card',
      'alphabetics',
      'cashword',
    ]);
  });

  test('is read beside sheets of notes, which are named and left out', async () => {
    const sheets = {
      Notes: [['Draft']],
      Sheet2: [CARD.split(',')],
      Sheet3: [['Ask Ana about these']],
      Empty: [],
    };
    const { lines, errors, warnings } = await read(workbook(sheets));
    expect([lines, errors]).toEqual([[card], []]);
    expect(warnings).toEqual([
      expect.stringMatching(/"Notes".*left out/),
      expect.stringMatching(/"Sheet3".*left out/),
    ]);
  });
});

test('words that are also headings stay words', async () => {
  const rows = [
    'Moon,Cheese,Blue,Tide,Crater,Lunar',
    'Sun,Rise,Hot,Star,Day,Solar',
    'Dictionary,Word,Type,Answer,Clue,Words',
    'Password,Secret,Word,Type,Hint,Login',
    'Total,Sum,All,Grand,Add,Whole',
    'Countdown,5,4,3,2,1',
    'Quiz,Answer,1,2,3,Prize',
  ];
  const lines = rows.map((row) => `puzzle ${row.toUpperCase().replace(',', ': ').replaceAll(',', ' ')}`);
  expect(await read(`Answer,1,2,3,4,5\n${rows.join('\n')}`)).toMatchObject({ lines, errors: [] });
  expect(await read(rows.join('\n'))).toMatchObject({ lines, errors: [] });
  const made = [1, 2].map((n) => `Thing ${n},Word1,Word2,Word3,Word4,Word5`).join('\n');
  expect((await read(`Answer,Word 1,Word 2,Word 3,Word 4,Word 5\n${made}`)).items).toHaveLength(2);
});

test.each([
  'Réponse,Mot 1,Mot 2,Mot 3,Mot 4,Mot 5',
  'Answer,Hardest,Hard,Fair,Easy,Easiest',
  ',First,Second,Third,Fourth,Fifth',
])('an unfamiliar header is not taken for a puzzle: %s', async (header) => {
  expect(await read(`${header}\nLighthouse,Spiral,Lonely,Rocks,Beam,Keeper`)).toMatchObject({
    lines: [LINES['mixed.csv'][0]],
    errors: [],
  });
});

test.each(['Answer,Reply,Phone,Question,Solution,Respond', 'Crossword,Clue,Answer,Word,Puzzle,Grid'])(
  'a first row that names the answer twice is a puzzle: %s',
  async (row) => {
    expect(await read(`${row}\nLighthouse,Spiral,Lonely,Rocks,Beam,Keeper`)).toMatchObject({
      lines: [`puzzle ${row.toUpperCase().replace(',', ': ').replaceAll(',', ' ')}`, LINES['mixed.csv'][0]],
      errors: [],
    });
  },
);

test('a first row that could be a header or a puzzle is not dropped without a word', async () => {
  expect(
    (await read('Answer,Reply,Phone,Question,Call,Respond\nLighthouse,Spiral,Lonely,Rocks,Beam,Keeper'))
      .warnings,
  ).toEqual([expect.stringMatching(/row 1.*taken for the header/)]);
});

test('with no header, a short first row is an error and no title', async () => {
  const { errors } = await read('Pizza,Cheese,Slice,,,\nLighthouse,Spiral,Lonely,Rocks,Beam,Keeper');
  expect(errors[0]).toMatch(/row 1.*missing/);
});

test('letters from an encoding that can only be guessed at are queried', async () => {
  expect((await read(Buffer.from('Answer\nWa\xb3\xeasa', 'latin1'))).warnings).toEqual([
    expect.stringMatching(/row 2.*old encoding/),
  ]);
});

test('keeps curly marks from Windows-1252, and quotation marks inside a cell', async () => {
  expect((await read(Buffer.from('Answer\nRubik\x92s\n\x9cuvre', 'latin1'))).lines).toEqual([
    'cashword RUBIK’S:',
    'cashword ŒUVRE:',
  ]);
  expect(
    (await read('"Weird Al" Yankovic\ta\tb\tc\td\te\n12" single\ta\tb\tc\td\te')).items.map(
      ({ answer }) => answer,
    ),
  ).toEqual(['"WEIRD AL" YANKOVIC', '12" SINGLE']);
});

test.each([
  [{ xml: '<v>1984</v>' }, '1984'],
  [{ xml: '<v>1984.0</v>', format: 2 }, '1984'],
  [{ xml: '<v>7</v>', format: '000' }, '007'],
  [{ xml: '<v>3.1400000000000001</v>' }, '3.14'],
  [{ xml: '<v>1E6</v>', format: 3 }, '1,000,000'],
  [{ xml: '<v>0.07</v>', format: 9 }, '7%'],
  [{ xml: '<v>9.75</v>', format: 12 }, '9 3/4'],
  [{ xml: '<v>5</v>', format: '[$£-809]#,##0' }, '£5'],
  [{ xml: '<v>45477</v>', format: 16 }, '4 JULY'],
  [{ xml: '<v>45477</v>', format: 14 }, '4 JULY 2024'],
  [{ xml: '<v>45546</v>', format: 'm/d' }, '9/11'],
  [{ xml: '<v>0.13194444444444445</v>', format: 20 }, '3:10'],
  [{ xml: '<v>1969-07-20T00:00:00</v>', type: 'd', format: 'yyyy\\-mm\\-dd' }, '1969-07-20'],
  [{ xml: '<v>1</v>', type: 'b' }, 'TRUE'],
  [{ xml: '<f>A1&amp;B1</f><v>Fish &amp; chips</v>', type: 'str' }, 'FISH & CHIPS'],
  [
    { xml: '<is><r><t>Light</t></r><r><t>house_x000D_</t></r><rPh><t>x</t></rPh></is>', type: 'inlineStr' },
    'LIGHTHOUSE',
  ],
  ['&#128512;', '😀'],
  ['007', '007'],
])('a workbook cell is read as it is shown: %j', async (cell, answer) => {
  expect(await read(workbook({ Sheet1: [['Answer'], [cell]] }))).toMatchObject({
    items: [{ answer }],
    errors: [],
  });
});

test('a date is queried, and counted from 1904 in a workbook that says so', async () => {
  const sheets = { Sheet1: [['Answer'], [{ xml: '<v>44015</v>', format: 14 }]] };
  expect((await read(workbook(sheets, { properties: '<workbookPr date1904="1"/>' }))).warnings).toEqual([
    expect.stringMatching(/row 2, column A \(Answer\): .*date.*"4 July 2024".*as Text/),
  ]);
});
