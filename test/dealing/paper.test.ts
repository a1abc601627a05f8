import { describe, expect, test } from 'vitest';
import { itemKey } from '../../show/wire/material.ts';
import { openShow, puzzle } from './support.ts';

const TWENTY = Array.from({ length: 20 }, (_, index) => puzzle(`ITEM${index}X`));
const corrected = (item) => ({ ...item, words: item.words.with(2, `${item.words[2]}S`) });
const restarted = async (show) => show.close().then(() => openShow({ dataDir: show.dataDir }));

describe('a correction', { timeout: 60_000 }, () => {
  test('moves and renumbers nothing in a shuffle, however often it is made, and after a restart', async () => {
    const show = await openShow();
    const pack = await show.addPack('Mine', [], 'starter');
    await show.send({ type: 'choose-words', packs: [pack] });
    const paper = await show.paper(15);
    for (const { answer } of (await show.get('/api/upcoming?count=3')).puzzle.flatMap((item) => [
      item,
      item,
    ])) {
      const { entries } = await show.list(`pack=${pack}&kind=puzzle&search=${answer}`);
      const { at, item } = entries.find((entry) => entry.item.answer === answer);
      await show.send({
        type: 'save-item',
        pack,
        at,
        item: { ...item, words: item.words.with(0, `NEW${at}${item.words[0]}`) },
      });
    }
    expect((await show.get('/api/upcoming?count=1')).puzzle[0].words[0]).toMatch(/^NEW\d+NEW/);
    expect(await show.paper(15)).toEqual(paper);
    expect(await (await restarted(show)).paper(15)).toEqual(paper);
  });

  test("to a copy leaves the original's place in a fixed order, and one to the original keeps it", async () => {
    const show = await openShow();
    const pack = await show.addPack('Mine', TWENTY.slice(0, 3));
    await show.send({ type: 'choose-words', order: 'fixed', running: [TWENTY[2], TWENTY[0]].map(itemKey) });
    const copy = await show.addPack('Copy', [], pack);
    await show.send({ type: 'save-item', pack: copy, at: 2, item: corrected(TWENTY[2]) });
    await show.send({ type: 'save-item', pack, at: 0, item: corrected(TWENTY[0]) });
    expect((await show.get('/api/upcoming?count=2')).puzzle).toEqual([TWENTY[2], corrected(TWENTY[0])]);
  });

  test('to a played item does not bring it round first', async () => {
    const show = await openShow();
    const pack = await show.addPack('Mine', TWENTY);
    await show.send({ type: 'choose-words', packs: [pack] });
    show.playGame();
    const paper = (await show.paper()).puzzle;
    const [{ at }] = (await show.list(`pack=${pack}&only=played`)).entries;
    await show.send({ type: 'save-item', pack, at, item: puzzle('REWRITTEN') });
    expect((await show.paper()).puzzle).toEqual(paper);
  });
});

describe('the numbers on paper', { timeout: 60_000 }, () => {
  test('are on the Play page, and hold through a game, a restart and Reset played', async () => {
    const first = await openShow();
    const paper = await first.paper(12);
    first.playGame();
    const show = await restarted(first);
    expect(await show.paper(9)).toMatchObject({
      puzzle: paper.puzzle.slice(3),
      cashword: paper.cashword.slice(1, 10),
    });
    await show.send('start');
    await show.settle();
    const host = await show.view('host');
    expect([host.paper, `4 ${host.desk.answer}`]).toEqual(['Puzzle 4', paper.puzzle[3]]);
    await show.send('abandon');
    await show.send('forget-played');
    expect(await show.paper(12)).toEqual(paper);
  });

  test('hold when an item is deleted or added, until the host numbers them again', async () => {
    const show = await openShow();
    const pack = await show.addPack('Mine', TWENTY.slice(0, 3));
    await show.send({ type: 'choose-words', packs: [pack], order: 'written' });
    await show.paper();
    await show.send({ type: 'delete-item', pack, at: 1 });
    await show.send({ type: 'save-item', pack, item: TWENTY[3], play: 'later' });
    expect((await show.paper()).puzzle).toEqual(['1 ITEM0X', '3 ITEM2X', '4 ITEM3X']);
    await show.send('renumber');
    expect((await show.paper()).puzzle).toEqual(['1 ITEM0X', '2 ITEM2X', '3 ITEM3X']);
    await show.send('start');
    await expect(show.send('renumber')).rejects.toThrow(
      '409 The cards cannot be numbered again during a game.',
    );
  });

  test('stay ahead of what is added to a shuffle', async () => {
    const show = await openShow();
    const pack = await show.addPack('Mine', TWENTY.slice(0, 5));
    await show.send({ type: 'choose-words', packs: [pack] });
    const paper = (await show.paper()).puzzle;
    for (const item of TWENTY.slice(5)) await show.send({ type: 'save-item', pack, item, play: 'later' });
    expect((await show.paper(5)).puzzle).toEqual(paper);
  });

  test('start again with a new shuffle, and come back when it is undone', async () => {
    const show = await openShow();
    show.playGame();
    const paper = await show.paper();
    await show.send('shuffle-words');
    expect((await show.paper()).puzzle[0]).toMatch(/^1 /);
    await show.send('undo-words');
    expect(await show.paper()).toEqual(paper);
  });

  test('travel in the show file', async () => {
    const [main, spare] = [await openShow(), await openShow({ seed: 'second' })];
    main.playGame();
    const paper = await main.paper();
    const { id } = await spare.upload('/api/show-file/preview', await main.bytes('/api/show-file?books=1'));
    await spare.send({ type: 'open-show-file', preview: id, books: true });
    expect(await spare.paper()).toEqual(paper);
  });
});
