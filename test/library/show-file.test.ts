import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readShowFile, zipShow } from '../../media/library/show-file.ts';
import { keptFolder, openServer } from '../support/server.ts';
import { fixture, wordsClient } from './support.ts';

const FORMAT = 'super-password';

/** Each shuffles in its own way, as new ones do. */
async function laptop(options) {
  const show = await openServer({ dataDir: keptFolder(), ...options });
  const words = wordsClient(show);
  const look = (file) => words.upload('/api/show-file/preview', file);
  return {
    ...show,
    ...words,
    look,
    save: (books = 0) => words.bytes(`/api/show-file?books=${books}`),
    open: async (file, books = false) =>
      show.send({ type: 'open-show-file', preview: (await look(file)).id, books }),
    queues: () => show.parts.show.queues(),
    packCount: async () =>
      new Set((await words.list('search=loophole')).entries.map(({ pack }) => pack)).size,
    /** All that a show file could change. */
    everything: async () => (await readShowFile([await words.bytes('/api/show-file?books=1')])).sections,
  };
}

test('the spare laptop deals the same words, and takes the pots only if asked', async () => {
  const [main, spare] = [await laptop(), await laptop()];
  await main.importFile(fixture('mixed.csv'));
  await main.send({ type: 'correct', pots: { jackpot: 30_000 } });
  expect((await main.look(await main.save())).hasBooks).toBe(false);
  const file = await main.save(1);

  expect(spare.queues()).not.toEqual(main.queues());
  await spare.open(file);
  expect(spare.queues()).toEqual(main.queues());
  expect((await spare.state()).pots.jackpot).toBe(10_000);
  await spare.open(file, true);
  expect((await spare.state()).pots.jackpot).toBe(30_000);
});

test('with the pots, the spare laptop goes on from the words that have been played', async () => {
  const [main, spare] = [await laptop(), await laptop()];
  await main.send('start');
  await main.playUntil(({ segment }) => segment === 'over');
  await spare.open(await main.save(1), true);
  for (const show of [main, spare]) {
    await show.send('start');
    await show.playUntil(({ segment }) => segment === 'over');
  }
  expect(spare.parts.show.played()).toEqual(main.parts.show.played());
  expect(spare.parts.show.upcoming(5)).toEqual(main.parts.show.upcoming(5));
});

test('files given with --pack travel too', async () => {
  const [main, spare] = [await laptop({ packs: ['test/fixtures/puzzles.csv'] }), await laptop()];
  await spare.open(await main.save());
  expect(spare.queues()).toEqual(main.queues());
});

test('opening adds no pack twice, and overwrites none that has changed since', async () => {
  const show = await laptop();
  const before = await show.packCount();
  const pack = await show.importFile(fixture('mixed.csv'));
  const backup = await show.save();
  await show.open(backup);
  expect(await show.packCount()).toBe(before + 1);

  await show.send({ type: 'delete-item', pack, at: 0 });
  await show.open(backup);
  await show.open(backup);
  expect(await show.packCount()).toBe(before + 2);
  expect(await show.items(pack)).toHaveLength(5);
});

test('a show file of the first version opens', async () => {
  const show = await laptop();
  const file = fixture('show-v1.watchword');
  expect((await show.look(file)).holds.toSorted()).toEqual([
    'Branding, with 1 file',
    'Rules',
    'Sounds, with 1 file',
    'The choice of words, and 1 pack: Spring show',
  ]);
  await show.open(file, true);
  expect(show.queues().puzzle.map(({ answer }) => answer)).toEqual(['LIGHTHOUSE', 'SÃO PAULO', '1984']);
  expect(show.parts.rulesFor(FORMAT).goal).toBe(1200);
  expect((await show.state()).pots).toEqual({ cashword: 6000, jackpot: 30_000 });
  const { look, sound } = await show.everything();
  expect(Buffer.from(look['look.json']).toString()).toContain('Spring Password');
  expect([Object.keys(look).length, Object.keys(sound).length]).toEqual([2, 2]);
});

const good = fixture('show-v1.watchword');
const unpacked = await readShowFile([good]);

describe('a file that cannot be opened changes nothing', () => {
  const rezipped = (parts) => zipSync({ ...unzipSync(good), ...parts });
  const withSection = (name, files) => {
    const { saved, sections } = unpacked;
    return zipShow({ saved, sections: { ...sections, [name]: { ...sections[name], ...files } } });
  };

  test.each([
    ['not a Watchword show file', fixture('mixed.csv')],
    ['cut short', good.subarray(0, good.length - 40)],
    ['damaged', rezipped({ 'rules/rules.json': strToU8('{"version":1}') })],
    ['newer Watchword', rezipped({ 'watchword.json': strToU8('{"version":2}') })],
    ['A pack in this show file is damaged', withSection('words', { 'packs/x.jsonl': strToU8('{') })],
    ['pots and champions', withSection('books', { 'books.json': strToU8('{"version":1,"books":7}') })],
  ])('%s', async (cause, file) => {
    const show = await laptop();
    const before = await show.everything();
    expect(await show.look(file)).toEqual({ status: 400, error: expect.stringContaining(cause) });
    expect(await show.everything()).toEqual(before);
  });

  test('pots cannot be replaced in the middle of a game', async () => {
    const show = await laptop();
    await show.send('start');
    const before = await show.everything();
    await expect(show.open(good, true)).rejects.toThrow('409');
    expect(await show.everything()).toEqual(before);
  });
});
