import { describe, expect, test } from 'vitest';
import { loadLexicon } from '../../media/lexicon/load.ts';
import { likelyLanguage } from '../../media/library/likely-language.ts';
import { readWords } from '../../media/library/read-words.ts';
import { STARTER_ITEMS } from '../../media/packs/starter.ts';
import { fixture, manyPuzzles, read, workbook } from './support.ts';

const KITCHEN = ['KETTLE', 'LADLE', 'SIEVE', 'WHISK'];
const PUZZLES = ['puzzle VIOLIN: BOW STRING CHIN FIDDLE ROSIN', 'puzzle TENT: CAMP POLE PEG CANVAS PITCH'];
const sample = (name) => read(fixture(`lists/${name}`), name);
const words = ({ items }) => items.filter(({ alsoKind }) => alsoKind === 'word').map(({ answer }) => answer);

describe('a list', () => {
  test.each([
    ['phrase-list.txt', 8],
    ['numbered-list.txt', 4],
    ['term-definition.txt', 4],
    ['category-columns.csv', 12],
    ['list-with-header.csv', 3],
  ])('%s has %i words, which serve as Cashwords too', async (name, count) => {
    const reading = await sample(name);
    expect([words(reading).length, reading.items.length, reading.errors]).toEqual([count, count, []]);
  });

  test.each([
    '- kettle\n- ladle\n- sieve\n- whisk',
    '• kettle\r\n• ladle\r\n\r\n• sieve\r\n• whisk\r\n',
    '1) kettle\n2) ladle\n3) sieve\n4) whisk',
    'a. kettle\nb. ladle\nc. sieve\nd. whisk',
    '1\tkettle\n2\tladle\n3\tsieve\n4\twhisk',
    'Kitchen words\n\nkettle\nladle\nsieve\nwhisk',
    '# Kitchen\n* kettle\n* ladle\n## Baking\n* sieve\n* whisk',
    'Kitchen:\nkettle\nladle\nsieve\nwhisk',
    'kettle, ladle, sieve, whisk',
    'kettle\nit boils the water\n\nladle\nit serves the soup\n\nsieve\nit strains the flour\n\nwhisk\nit beats eggs, fast',
    'kettle (n.) boiler\nladle (n.) deep spoon\nsieve (v.) strain\nwhisk (v.) beat',
    'KITCHEN\nkettle\nladle\nFOOD\nsieve\nwhisk',
    'kettle\tladle\nsieve\twhisk',
    'Tools,Utensils\nkettle,ladle\nsieve,whisk',
    'kettle - boils water\nladle - serves soup\nsieve - strains flour\nwhisk - beats eggs',
    'kettle: it boils water, fast\nladle: it serves soup\nsieve: it strains flour\nwhisk: it beats eggs',
    'Term,Definition\nkettle,boils water\nladle,serves soup\nsieve,strains flour\nwhisk,beats eggs',
    '#separator:tab\n#html:true\n<b>kettle</b>\tboils<br>the water\nladle\tserves the soup\nsieve\tstrains the flour\nwhisk\tbeats the eggs',
    '| Word | Meaning |\n|---|---|\n| kettle | boils |\n| ladle | serves |\n| sieve | strains |\n| whisk | beats |',
  ])('is read from %j', async (text) => {
    const reading = await read(text);
    expect([words(reading), reading.errors]).toEqual([KITCHEN, []]);
  });

  test('that names its kind serves as that alone', async () => {
    expect((await read('Cashword\nkettle')).items).toEqual([
      { kind: 'cashword', answer: 'KETTLE', words: [] },
    ]);
    expect((await read('type,answer\nword,kettle')).items).toEqual([
      { kind: 'word', answer: 'KETTLE', words: [] },
    ]);
  });

  test('is taken for a language only when its words plainly are in it', async () => {
    const lexicon = await loadLexicon();
    const languageOf = async (text) =>
      likelyLanguage((await read(text.replaceAll(' ', '\n'))).items, lexicon);
    expect(await languageOf('perro gato caballo pájaro oveja conejo mesa silla cuchillo niño')).toBe('es');
    expect(await languageOf('chien chat cheval oiseau fenêtre couteau école fourchette table')).toBe('fr');
    expect(await languageOf('Hund Katze Pferd Vogel Schaf Tisch Stuhl Messer Mädchen')).toBe('de');
    expect(await languageOf('Haaland Mbappe Kroos Neuer Lewandowski Modric Pogba')).toBeUndefined();
    expect(likelyLanguage(STARTER_ITEMS, lexicon)).toBe('en');
  });
});

describe('puzzles', () => {
  test.each(['answer-colon.txt', 'five-clues-from-zero.csv', 'clues-in-one-cell.csv', 'markup.csv'])(
    'are read from %s',
    async (name) => {
      expect(await sample(name)).toMatchObject({ lines: PUZZLES, errors: [] });
    },
  );

  test.each([' - ', ' = ', ' | ', '\t', ' → ', ' — '])('are read with %j after the answer', async (sign) => {
    const text = `1. Violin${sign}bow, string, chin, fiddle, rosin\n2. Tent${sign}camp, pole, peg, canvas, pitch`;
    expect(await read(text)).toMatchObject({ lines: PUZZLES, errors: [] });
  });

  test.each(['inline-string.xlsx', 'part-name-case.xlsx', 'backslash-parts.xlsx'])(
    'are read from %s',
    async (name) => {
      expect((await sample(name)).lines).toEqual(PUZZLES.slice(0, 1));
    },
  );

  test('keep their numbers as the spreadsheet shows them', async () => {
    const { items } = await sample('number-formats.xlsx');
    expect(items.map(({ answer }) => answer)).toEqual([
      '00:09.58',
      '90:00',
      '3.14',
      '9.50',
      '555-0123',
      '26.2 MILES',
    ]);
  });
});

test.each([
  [fixture('lists/answer-colon-six.txt'), 'six passwords, where a puzzle has five'],
  [fixture('lists/ten-clues-from-zero.csv'), 'ten clues, where a card has nine'],
  [fixture('lists/unknown-separator.txt'), 'the layout is not known'],
  [
    manyPuzzles(500)
      .map((row) => row.slice(0, 5))
      .join('\n'),
    'four passwords, where a puzzle has five',
  ],
])('a file that is wrong throughout gives one message with the cause (%#)', async (file, cause) => {
  expect(await read(file)).toMatchObject({
    items: [],
    errors: [expect.stringContaining(cause)],
    warnings: [],
  });
});

test('a lone tag stays as text, with a warning', async () => {
  const reading = await read('kettle\n<b>ladle</b>\nsieve');
  expect([words(reading)[1], reading.warnings]).toEqual([
    '<B>LADLE</B>',
    [expect.stringContaining('looks like markup')],
  ]);
});

test("Numbers' summary sheet is passed over", async () => {
  const file = workbook({
    'Export Summary': [
      ['This document was exported from Numbers. Each table was converted to an Excel worksheet.'],
      ['Numbers Sheet Name', 'Numbers Table Name', 'Excel Worksheet Name'],
      ['Sheet 1', 'Table 1', 'Sheet 1'],
    ],
    'Sheet 1': [['Table 1'], ...KITCHEN.map((word) => [word])],
  });
  const reading = await read(file, 'words.xlsx');
  expect([words(reading), reading.errors, reading.warnings]).toEqual([KITCHEN, [], []]);
});

test("what is left of the template's example is warned of", async () => {
  const { warnings } = await read(
    'answer,word 1,word 2,word 3,word 4,word 5,also\nViolin,Bow,String,Chin,Fiddle,Rosin,Balloon',
  );
  expect(warnings).toEqual([expect.stringMatching(/column G \(also\).*"BALLOON"/)]);
});

describe('a layout that the user gives', () => {
  const file = Buffer.from('x,y,z,w,v,u\nBow,String,Chin,Fiddle,Rosin,Violin');
  const readAs = (layout) => readWords(file, 'words.csv', undefined, { layouts: [layout] });

  test('overrules the guess', async () => {
    const layout = { holds: 'puzzle', header: 1, columns: [...Array(5).fill('word'), 'answer'] };
    const { items, sheets } = await readAs(layout);
    expect([items, sheets[0].layout]).toEqual([
      [{ kind: 'puzzle', answer: 'VIOLIN', words: ['BOW', 'STRING', 'CHIN', 'FIDDLE', 'ROSIN'] }],
      layout,
    ]);
    expect(words(await readAs({ holds: 'list', header: 1, columns: ['ignore', 'answer'] }))).toEqual([
      'STRING',
    ]);
  });

  test('is told why it cannot work', async () => {
    const { errors } = await readAs({ holds: 'card', header: null, columns: ['answer', 'word'] });
    expect(errors.map(({ text }) => text)).toEqual([
      'in the layout you chose, a card has 9 clues, but 1 column is chosen for them.',
    ]);
  });
});

test.each(['#1 Fan', '(500) Days of Summer', 'Rock - Paper - Scissors', 'Star Wars: A New Hope'])(
  'the answer %s is not taken for a number or a list',
  async (answer) => {
    const row = `${answer},One,Two,Three,Four,Five`;
    for (const text of [row, `Tent,Camp,Pole,Peg,Canvas,Pitch\n${row}`])
      expect((await read(text)).items.at(-1).answer).toBe(answer.toUpperCase());
  },
);

test('a sign inside one cell does not divide every row', async () => {
  const { lines } = await read(
    'answer,clues\nJean-Paul Sartre,"one, two, three, four, five"\nTent,"camp, pole, peg, canvas, pitch"',
  );
  expect(lines).toEqual(['puzzle JEAN-PAUL SARTRE: ONE TWO THREE FOUR FIVE', PUZZLES[1]]);
});

test('single words may outnumber the items in a sheet with no header', async () => {
  const { lines } = await read(
    'Box,Chatter,Office,Shadow,Sand,Lunch,Glove,Mail,Gear,Ballot\nHorizon\nHeirloom\nEcho',
  );
  expect(lines).toEqual([
    expect.stringMatching(/^card BOX/),
    'cashword HORIZON:',
    'cashword HEIRLOOM:',
    'cashword ECHO:',
  ]);
});

test('flashcards with translations give one side, and the language asked for picks which', async () => {
  const cards = Buffer.from('el perro\tthe dog\nel gato\tthe cat\nla cuchara\tthe spoon\nel niño\tthe boy');
  const first = async (language) =>
    words(await readWords(cards, 'cards.txt', undefined, { language })).slice(0, 2);
  expect([await first(), await first('en')]).toEqual([
    ['EL PERRO', 'EL GATO'],
    ['THE DOG', 'THE CAT'],
  ]);
});

test('a sign between every two words is never a word itself', async () => {
  const { lines } = await read(PUZZLES.map((line) => line.slice(7).split(/:? /).join(' ### ')).join('\n'));
  expect(lines).toEqual(PUZZLES);
});

test('an answer may stand on the line above its words', async () => {
  expect(
    (await read('Violin\nbow, string, chin, fiddle, rosin\n\nTent\ncamp, pole, peg, canvas, pitch')).lines,
  ).toEqual(PUZZLES);
});

test('a list that is as wide as a puzzle is never taken for one in silence', async () => {
  const rows = [
    'apple bridge candle dragon engine flower',
    'garden hammer island jacket kitten lemon',
    'mirror needle orange pencil queen river',
  ];
  const table = rows.join('\n').replaceAll(' ', '\t');
  expect((await read(table)).warnings).toEqual([
    expect.stringContaining('If this is a list of single words'),
  ]);
  expect(words(await read(`Words\n${table}`))).toHaveLength(18);
  expect(words(await read(rows.join(',\n').replaceAll(' ', ', ')))).toHaveLength(18);
});

test('a few words beside their English are flashcards', async () => {
  const cards = 'perro\tdog\ngato\tcat\ncasa\thouse\nmesa\ttable\nlibro\tbook\nagua\twater\nleche\tmilk';
  expect(words(await read(cards))).toEqual(['PERRO', 'GATO', 'CASA', 'MESA', 'LIBRO', 'AGUA', 'LECHE']);
});
