import { expect, test } from 'vitest';
import { playable } from '../../show/games/playable.ts';
import { openShow, puzzle } from '../dealing/support.ts';
import { feedsOf } from '../storage/support.ts';

const HEADER = 'answer,word 1,word 2,word 3,word 4,word 5\n';
const TYPO = `${HEADER}Violin,Bow,Strnig,Chin,Fiddle,Rosin\nTnet,Camp,Pole,Peg,Canvas,Pitch\nMoon,Tide,Blue,Full,Crater,Lunar\nSun,Hot,Star,Day,Rise,Solar`;
const CORRECTED = TYPO.replace('Strnig', 'String')
  .replace('Tnet', 'Tent')
  .replace(/Sun.*/, 'Bee,Hive,Sting,Buzz,Honey,Queen');
const next = async (show, count = 3, kind = 'puzzle') =>
  (await show.get(`/api/upcoming?count=${count}`))[kind].map(({ answer }) => answer);

test('the latest import plays next, through a restart, unless the host says otherwise', async () => {
  const show = await openShow();
  await show.importFile(TYPO);
  await show.importFile(CORRECTED);
  await show.importFile(`${HEADER}Later,One,Two,Three,Four,Five`, { play: 'later' });
  await show.close();
  const again = await openShow({ dataDir: show.dataDir });
  expect(await next(again, 4)).toEqual(['VIOLIN', 'TENT', 'MOON', 'BEE']);
  await again.send({ type: 'choose-words', packs: ['starter'] });
  expect((await feedsOf(again)).library.playsFirst).toBe(false);
  await again.send('undo-words');
  expect(await next(again, 1)).toEqual(['VIOLIN']);
  await again.send('shuffle-words');
  expect((await feedsOf(again)).library.playsFirst).toBe(false);
});

test('items play next in the order that they were written, and one corrected after its turn does not return', async () => {
  const show = await openShow();
  await show.importFile(TYPO);
  const pack = await show.addPack('Mine', []);
  for (const answer of ['ONE', 'TWO']) await show.send({ type: 'save-item', pack, item: puzzle(answer) });
  expect(await next(show)).toEqual(['ONE', 'TWO', 'VIOLIN']);
  await show.send({ type: 'start', first: 'a' });
  await show.play('right', 'abandon');
  await show.send({ type: 'save-item', pack, at: 0, item: puzzle('ONE', 'RETOUCHED') });
  expect(await next(show, 2)).toEqual(['TWO', 'VIOLIN']);
});

test('importing again shows what changed, and replacing keeps the printed numbers and can be undone', async () => {
  const show = await openShow();
  const pack = await show.importFile(TYPO, { play: 'shuffled' });
  const paper = (await show.paper(4)).puzzle;
  const { id, earlier } = await show.preview(CORRECTED, 'another.csv');
  expect(earlier).toMatchObject([
    {
      pack,
      likely: true,
      kept: 1,
      changed: { count: 2 },
      added: { some: [{ answer: 'BEE' }] },
      removed: { some: [{ answer: 'SUN' }] },
    },
  ]);
  await show.send({ type: 'import-words', preview: id, replace: pack, play: 'later' });
  const kept = paper.filter((line) => !line.endsWith('SUN')).map((line) => line.replace('TNET', 'TENT'));
  expect((await show.paper(4)).puzzle).toEqual([...kept, '5 BEE']);
  await show.send('undo-words');
  expect((await show.items(pack))[1].answer).toBe('TNET');
  expect((await show.preview('kettle\nladle')).earlier).toEqual([]);
});

test('a plain list plays Classic Password by itself, and the desk says when a starter item stands in', async () => {
  const show = await openShow();
  const pack = await show.importFile('kettle\nladle\nsieve', { play: 'only' });
  expect([await next(show, 3, 'word'), await next(show, 3, 'cashword')]).toEqual(
    Array(2).fill(['KETTLE', 'LADLE', 'SIEVE']),
  );
  await show.send({ type: 'start', format: 'password-1961', first: 'a' });
  await show.settle();
  expect((await show.view('host')).standIn).toBeFalsy();
  await show.play('right', 'abandon');
  expect((await show.list(`pack=${pack}&only=played`)).entries.map(({ item }) => item.answer)).toContain(
    'KETTLE',
  );
  await show.send({ type: 'start', format: 'super-password', first: 'a' });
  await show.settle();
  expect((await show.view('host')).standIn).toBeTruthy();
});

test('Alphabetics sets are built wherever ten letters follow one another, and only when asked', async () => {
  const show = await openShow();
  const list = [...'BCDEFGHIJK', ...'CDEFGHIJKL', ...'MNÑOPQRSTU', 'B']
    .map((letter, at) => letter + 'abcdefghijklmnopqrstuvwxyzabcde'[at].repeat(3) + 'xy'[Number(at > 25)])
    .join('\n');
  const preview = (query) => show.upload(`/api/library/preview?language=es${query}`, list);
  expect(await preview('')).toMatchObject({ buildable: { alphabetics: 3 }, counts: { alphabetics: 0 } });
  const sets = (await preview('&build=1')).sample.filter(({ kind }) => kind === 'alphabetics');
  expect(sets.map(({ words }) => words.map(([letter]) => letter).join(''))).toEqual([
    'BCDEFGHIJK',
    'BCDEFGHIJK',
    'LMNOPQRSTU',
  ]);
  expect(new Set(sets.flatMap(({ words }) => words)).size).toBe(30);
  expect((await show.preview('apple\nbean\ncarrot')).buildable.alphabetics).toBe(0);
});

test('sixty words make five games of Classic Password, and none of the others', async () => {
  const { setup } = await feedsOf(await openShow());
  expect(playable({ word: 60, cashword: 60 }, setup)).toMatchObject([
    { format: 'super-password', games: 0, lacking: ['puzzle', 'alphabetics'] },
    { format: 'pass-ackwords', games: 0, lacking: ['card'] },
    { format: 'password-1961', games: 5, minutes: 50, lacking: [] },
  ]);
});

test('a built set is dealt with the spares that the preview showed', async () => {
  const show = await openShow();
  const list = 'ardilla bolso cuchara ducha escoba falda gorra hoja imán jabón araña boca'.replaceAll(
    ' ',
    '\n',
  );
  const { id, sample } = await show.upload('/api/library/preview?language=es&build=1', list);
  await show.send({ type: 'import-words', preview: id, play: 'only' });
  const [set] = (await show.get('/api/upcoming?count=1')).alphabetics;
  expect([sample[0].spares, set.spares]).toEqual(Array(2).fill(['ARAÑA', 'BOCA']));
});
