import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { onPath } from '../../scripts/lib/run.js';
import { openServer } from '../support/server.ts';
import { typeInCalc } from './libreoffice.ts';
import { wordsClient } from './support.ts';

const item = (kind, answer, words = '', more = {}) => ({
  kind,
  answer,
  words: words ? words.split(' ') : [],
  ...more,
});

/** The first five go over the template's examples. The rest go in empty rows, where a spreadsheet would alter them. */
const ITEMS = [
  item('puzzle', 'CRÈME BRÛLÉE', 'TORCH CUSTARD CAFÉ CRACK SPOON', {
    also: ['BURNT CREAM', 'FLAN'],
    spares: ['SUGAR'],
    theme: 'Food, "fancy"',
    difficulty: 'hard',
  }),
  item('cashword', 'PIÑATA'),
  item('alphabetics', '', 'KETTLE LADDER MAGNET NEEDLE OYSTER PENCIL QUILT RIBBON SADDLE TUNNEL'),
  item('card', 'CLOCK', 'ALARM TICK HANDS FACE TOWER CUCKOO WIND CHIME STOP'),
  item('word', 'FAÇADE'),
  item('puzzle', '007', 'SPY MARTINI TUXEDO GADGET LICENCE'),
  item('puzzle', '9/11', '2001 1/2 50% 1E3 1.50'),
  item('cashword', '1984'),
];

const rowOf = ({ kind, answer, words, also = [], spares = [], theme = '', difficulty = '' }) => [
  kind,
  answer,
  ...Array.from({ length: 10 }, (_, index) => words[index] ?? ''),
  also.join('; '),
  spares.join('; '),
  theme,
  difficulty,
];

const CSV = 'Text - txt - csv (StarCalc)';
const SAVES = {
  'saved.xlsx': ['Calc MS Excel 2007 XML'],
  'commas in UTF-8.csv': [CSV, '44,34,76'],
  'semicolons in Windows-1252.csv': [CSV, '59,34,1'],
};

const mustRun = process.env.CI === 'true' && process.platform === 'linux';

// A CSV file cannot say that its cells are Text.
test.runIf(onPath('soffice') || mustRun).each([
  ['xlsx', ITEMS],
  ['csv', ITEMS.slice(0, 5)],
])(
  'the %s template, filled in and saved by LibreOffice, imports as it was typed',
  { timeout: 240_000 },
  async (format, items) => {
    const words = wordsClient(await openServer());
    const template = await words.bytes(`/api/library/template?format=${format}`);
    const folder = await typeInCalc(`template.${format}`, template, items.map(rowOf), SAVES);
    for (const file of Object.keys(SAVES)) {
      const pack = await words.importFile(readFileSync(join(folder, file)), { name: file });
      expect.soft(await words.items(pack), file).toEqual(items);
    }
  },
);
