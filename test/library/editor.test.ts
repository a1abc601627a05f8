import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { STARTER_ITEMS, STARTER_PACKS } from '../../media/packs/starter.ts';
import { keptData, keptFolder, openServer } from '../support/server.ts';
import { joinAs } from '../support/socket.ts';
import { csv, fixture, manyPuzzles, wordsClient } from './support.ts';

const MOON = { kind: 'puzzle', answer: ' moon', words: ['cheese', 'blue', 'tide', 'crater', 'lunar'] };

async function open(options) {
  const show = await openServer(options);
  const queue = (kind = 'puzzle') => show.parts.show.queues()[kind];
  return { ...show, ...wordsClient(show), queue, answers: (kind) => queue(kind).map(({ answer }) => answer) };
}

async function refusal(show, command) {
  const response = await show.post(command);
  return `${response.status} ${(await response.json()).error}`;
}

describe('importing', () => {
  const withBadRow = `${fixture('puzzles.csv')}Moon,Cheese,,Tide,Crater,Lunar`;

  test('saves nothing until told, and takes the good rows only when asked to', async () => {
    const show = await open();
    const preview = await show.preview(withBadRow);
    expect(preview).toMatchObject({ counts: { puzzle: 4 }, badRows: 1 });
    expect(await refusal(show, { type: 'import-words', preview: preview.id })).toMatch(
      /^409 .*row 6, column C/,
    );
    expect((await show.list()).total).toBe(STARTER_PACKS.flatMap(({ items }) => items).length);
    await show.send({ type: 'import-words', preview: preview.id, skipErrors: true, play: 'only' });
    expect(show.answers()).toEqual(['LIGHTHOUSE', 'CRÈME BRÛLÉE', 'WASHINGTON, D.C.', 'LIE DETECTOR']);
    expect(await refusal(show, { type: 'import-words', preview: preview.id })).toMatch(/no longer open/);
  });

  test('a failure does not block the next', async () => {
    const show = await open();
    expect((await show.preview('%PDF-1.7')).problems[0].text).toContain('a PDF');
    expect(await show.preview(Buffer.alloc(21 * 1024 * 1024))).toMatchObject({
      status: 413,
      error: expect.stringContaining('20 MB'),
    });
    expect(await show.items(await show.importFile(fixture('mixed.csv')))).toHaveLength(6);
  });

  test('changes nothing when the pack cannot be saved', async () => {
    const show = await open();
    writeFileSync(join(show.dataDir, 'packs'), 'a file where the folder should be');
    const before = show.queue();
    await expect(show.importFile(fixture('mixed.csv'), { play: 'only' })).rejects.toThrow(
      'could not be saved',
    );
    expect(show.queue()).toBe(before);
  });

  test('an export and the template both import again', async () => {
    const show = await open();
    const copy = await show.importFile(await show.bytes('/api/library/export?pack=starter&format=xlsx'));
    expect(await show.items(copy)).toEqual(STARTER_ITEMS.slice(0, 50));
    const template = await show.preview(await show.bytes('/api/library/template?format=csv'));
    expect(template).toMatchObject({
      counts: { puzzle: 1, cashword: 1, alphabetics: 1, card: 1, word: 1 },
      problems: Array(5).fill({ level: 'warning', text: expect.stringContaining("template's examples") }),
    });
  });

  test('a large pack is listed a page at a time, and can be searched', async () => {
    const show = await open();
    const pack = await show.importFile(csv(manyPuzzles(5000)));
    const { total, entries } = await show.list(`pack=${pack}&offset=4950`);
    expect([total, entries.length, entries[49].item.answer]).toEqual([5000, 50, 'MYSTERY 4999']);
    expect((await show.list('search=4321+myst')).entries.map(({ at }) => at)).toEqual([4321]);
  });
});

describe('editing', () => {
  test('each change can be undone, and what stands survives a restart', async () => {
    const dataDir = keptData();
    const show = await open({ dataDir });
    const pack = await show.importFile('Answer\nEcho\nLoophole', { play: 'only' });
    await show.send({ type: 'save-item', pack, item: MOON });
    await show.send({
      type: 'save-item',
      pack,
      at: 0,
      item: { kind: 'cashword', answer: 'irony', words: [] },
    });
    const edited = await show.items(pack);
    expect(edited.map(({ answer }) => answer)).toEqual(['IRONY', 'LOOPHOLE', 'MOON']);

    await show.send({ type: 'delete-item', pack, at: 1 });
    expect(show.answers('cashword')).toEqual(['IRONY']);
    await show.send({ type: 'delete-pack', pack });
    expect(show.answers().length).toBeGreaterThan(100);
    await show.send('undo-words');
    await show.send('undo-words');
    await show.close();

    const again = await open({ dataDir });
    expect(await again.items(pack)).toEqual(edited);
    expect(again.answers()).toEqual(['MOON']);
  });

  test('refuses the starter library, an incomplete item and a stale list', async () => {
    const show = await open();
    const pack = await show.importFile('Answer\nEcho');
    expect(await refusal(show, { type: 'delete-item', pack: 'starter', at: 0 })).toMatch(
      /^409 .*Duplicate it/,
    );
    expect(
      await refusal(show, { type: 'save-item', pack, item: { ...MOON, words: MOON.words.with(2, ' ') } }),
    ).toBe('400 It has no password 3.');
    expect(await refusal(show, { type: 'delete-item', pack, at: 0, key: 'another' })).toMatch(
      /^409 .*changed or moved/,
    );
  });

  test('never changes a game in progress', async () => {
    const show = await open();
    const pack = await show.importFile(fixture('puzzles.csv'), { play: 'only' });
    await show.send({ type: 'start', first: 'a' });
    await show.send({ type: 'save-item', pack, at: 0, item: MOON });
    await show.send({ type: 'delete-pack', pack });
    expect((await show.settle()).word).toBe('SPIRAL');
  });

  test('warns of a duplicate in another pack only while both are drawn on', async () => {
    const show = await open();
    const twin = STARTER_ITEMS.find(({ kind }) => kind === 'cashword').answer;
    const pack = await show.importFile(`Answer\n${twin}`);
    const warned = async () =>
      (await show.list(`pack=${pack}&only=warnings`)).entries.map(({ concerns }) => concerns[0].text);
    expect(await warned()).toEqual([expect.stringContaining('Starter library has another')]);
    await show.send({ type: 'choose-words', packs: [pack] });
    expect(await warned()).toEqual([]);
  });

  test('a damaged or newer pack is reported and left untouched', async () => {
    const dataDir = keptData();
    const files = {
      'a.jsonl': '{"version":1,"name":"Cut","count":2}\n{"kind":"ca',
      'b.jsonl': '{"version":2}',
    };
    mkdirSync(join(dataDir, 'packs'));
    for (const [name, text] of Object.entries(files)) writeFileSync(join(dataDir, 'packs', name), text);
    const show = await open({ dataDir });
    await show.send({ type: 'add-pack', name: 'New' });
    const host = await joinAs(show.screens.host);
    await expect
      .poll(() => JSON.stringify(host.feeds.notices))
      .toMatch(/a\.jsonl is damaged.*b\.jsonl was saved by a newer/);
    expect(readdirSync(join(dataDir, 'packs'))).toHaveLength(3);
    for (const [name, text] of Object.entries(files))
      expect(readFileSync(join(dataDir, 'packs', name), 'utf8')).toBe(text);
  });
});

describe('what a show draws on', () => {
  test('the shuffle holds through edits and restarts, until it is shuffled again', async () => {
    const dataDir = keptFolder();
    const show = await open({ dataDir });
    const order = show.answers();
    await show.importFile('Zebra crossing,Road,Stripes,Walk,Stop,Beatles');
    await show.close();
    const again = await open({ dataDir });
    const others = () => again.answers().filter((answer) => answer !== 'ZEBRA CROSSING');
    expect(others()).toEqual(order);
    await again.send('shuffle-words');
    expect(others()).not.toEqual(order);
    expect(others().sort()).toEqual(order.toSorted());
  });

  test('themes and difficulty narrow it, but never to nothing', async () => {
    const show = await open();
    await show.send({ type: 'choose-words', themes: ['Animals'], difficulties: ['easy'] });
    expect(new Set(show.queue().map(({ theme, difficulty }) => theme + difficulty))).toEqual(
      new Set(['Animalseasy']),
    );
    await show.send({ type: 'choose-words', packs: [], themes: ['Nothing'] });
    expect(Object.values(show.parts.show.queues()).flat()).toHaveLength(STARTER_ITEMS.length);
  });

  test('a running order is dealt first, and follows an edited item', async () => {
    const show = await open();
    const pack = await show.importFile(fixture('puzzles.csv'), { play: 'later' });
    const { entries } = await show.list(`pack=${pack}`);
    await show.send({ type: 'choose-words', order: 'fixed', running: [entries[3].key, entries[0].key] });
    await show.send({ type: 'save-item', pack, at: 3, item: MOON });
    expect(show.answers().slice(0, 2)).toEqual(['MOON', 'LIGHTHOUSE']);
    expect((await show.play({ type: 'start', first: 'a' }, 'right')).round).toBe(1);
    expect((await show.list('only=played')).entries.map(({ item }) => item.answer)).toEqual(['MOON']);
  });

  test('the preflight follows what is left unplayed', async () => {
    const show = await open();
    const host = await joinAs(show.screens.host);
    const material = () => host.feeds.preflight.material;
    const pack = await show.importFile(csv(manyPuzzles(8)), { play: 'only' });
    await show.importFile('cashword,Echo\nalphabetics,Ant,Bee,Cat,Dog,Eel,Fox,Gnu,Hen,Ibis,Jay', {
      into: pack,
    });
    await expect.poll(material).toMatchObject({ ok: true, text: expect.stringContaining('8 puzzles') });
    await show.play({ type: 'start', first: 'a' }, 'right', 'abandon');
    await expect.poll(material).toMatchObject({ ok: false, text: expect.stringContaining('puzzles: 7') });
    await show.send('forget-played');
    await expect.poll(material).toMatchObject({ ok: true });
  });

  test('--pack files play in order, with the starter library for what they lack', async () => {
    const file = join(keptFolder(), 'more.csv');
    writeFileSync(file, 'Answer\nEcho');
    const show = await open({ packs: ['test/fixtures/puzzles.csv', file] });
    expect(show.answers()).toEqual(['LIGHTHOUSE', 'CRÈME BRÛLÉE', 'WASHINGTON, D.C.', 'LIE DETECTOR']);
    expect(show.answers('cashword')).toEqual(['ECHO']);
    expect(show.queue('card')).toHaveLength(STARTER_ITEMS.filter(({ kind }) => kind === 'card').length);
    expect(await refusal(show, { type: 'shuffle-words' })).toMatch(/^409 .*--pack/);
  });

  test('a --pack file with an error stops the launch', async () => {
    const file = join(keptFolder(), 'bad.csv');
    writeFileSync(file, `${fixture('puzzles.csv')}Moon,Cheese,,Tide,Crater,Lunar`);
    await expect(open({ dataDir: keptData(), packs: [file] })).rejects.toThrow(
      `${file}: sheet "bad.csv", row 6, column C`,
    );
    await expect(open({ dataDir: keptData(), packs: [`${file}x`] })).rejects.toThrow('no such file');
  });
});
