import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readShowFile, zipShow } from '../../media/library/show-file.ts';
import { feedsOf, image, sound, upload } from '../storage/support.ts';
import { openServer } from '../support/server.ts';
import { fixture, wordsClient } from './support.ts';

const NAMES = { p1: 'Ana', p2: 'Ben', p3: 'Cleo', p4: 'Dev' };
const FIRST_RELEASE = fixture('show-v1.watchword');

const save = (show) => wordsClient(show).bytes('/api/show-file?books=1');
const preview = (show, file) => upload(show, '/api/show-file/preview', file);
async function open(show, file, fields = {}) {
  const found = await preview(show, file);
  await show.send({ type: 'open-show-file', preview: found.id, ...fields });
  return found;
}
async function withRules(rulebook) {
  const { saved, sections } = await readShowFile([FIRST_RELEASE]);
  const json = JSON.stringify({ version: 1, rules: {}, houseRules: [], ...rulebook });
  return zipShow({ saved, sections: { ...sections, rules: { 'rules.json': Buffer.from(json) } } });
}
const jackpot = async (show) => (await show.state()).pots.jackpot;

describe("this computer's images and sounds", () => {
  test('stay if the file lacks them, and can be brought back after a restart if it replaces them', async () => {
    const first = await openServer();
    const logo = await upload(first, '/api/look/logo', image('logo'));
    const background = await upload(first, '/api/look/background', image('background'));
    const right = await upload(first, '/api/sound/right', sound(500));
    const wrong = await upload(first, '/api/sound/wrong', sound(300));
    await first.send({ type: 'look', title: 'Our Night' });
    await first.send({ type: 'rules', format: 'super-password', rules: { goal: 700 } });
    expect(await open(first, FIRST_RELEASE)).toMatchObject({
      replaces: [
        'Your changes to the rules of Super Password',
        "The show's title",
        'The logo, which you can bring back on the Look page',
        'Your own sound for Right, which you can bring back on the Sound page',
      ],
      keeps: ['The background', 'Your own sound for Wrong'],
    });
    await first.close();

    const show = await openServer({ dataDir: first.dataDir });
    const opened = await feedsOf(show);
    expect(opened.look.images.logo).not.toBe(logo.path);
    expect(opened.sound.replacements.right.digest).not.toBe(right.digest);
    await show.send({ type: 'use-image', image: 'logo', name: opened['earlier-images'].logo[0].name });
    await show.send({ type: 'sound-use', sound: 'right', digest: opened['earlier-sounds'].right[0].digest });
    const back = await feedsOf(show);
    expect(back.look.images).toEqual({ logo: logo.path, background: background.path });
    expect(back.sound.replacements).toMatchObject({
      right: { digest: right.digest, fault: null },
      wrong: { digest: wrong.digest, fault: null },
    });
    expect(back['earlier-images'].logo.map(({ path }) => path)).toEqual([opened.look.images.logo]);
  });

  test('are not displaced by their own backup', async () => {
    const show = await openServer();
    await upload(show, '/api/look/logo', image('logo'));
    await upload(show, '/api/sound/right', sound(500));
    expect(await open(show, await save(show))).toMatchObject({ replaces: [], keeps: [] });
    const feeds = await feedsOf(show);
    expect([feeds['earlier-images'].logo, feeds['earlier-sounds'].right]).toEqual([[], []]);
  });

  test('are kept three deep when replaced or removed, and older ones leave the disk', async () => {
    const show = await openServer();
    const paths = [];
    for (const seed of [1, 2, 3, 4, 5])
      paths.unshift((await upload(show, '/api/look/logo', image(seed))).path);
    await show.send({ type: 'remove-image', image: 'logo' });
    await show.send({ type: 'remove-image', image: 'logo' });
    const { logo } = (await feedsOf(show))['earlier-images'];
    expect(logo.map(({ path }) => path)).toEqual(paths.slice(0, 3));
    expect(readdirSync(join(show.dataDir, 'look'))).toEqual(logo.map(({ name }) => name).sort());
  });

  test('cannot be brought back once their file is lost', async () => {
    const show = await openServer();
    const name = (await upload(show, '/api/look/logo', image(1))).path.split('/').at(-1);
    const { digest } = await upload(show, '/api/sound/right', sound(500));
    await show.send({ type: 'remove-image', image: 'logo' });
    await show.send({ type: 'sound-restore', sound: 'right' });
    for (const folder of ['look', 'sounds']) rmSync(join(show.dataDir, folder), { recursive: true });
    await expect(show.send({ type: 'use-image', image: 'logo', name })).rejects.toThrow('no longer kept');
    await expect(show.send({ type: 'sound-use', sound: 'right', digest })).rejects.toThrow('no longer kept');
  });
});

describe('the chosen game and the names', () => {
  test('travel, and the preview says whose they replace', async () => {
    const [main, spare] = [await openServer(), await openServer()];
    await main.send({ type: 'lineup', format: 'password-plus-1979', players: NAMES });
    await spare.send({ type: 'lineup', players: { p1: 'Zed' } });
    expect((await open(spare, await save(main))).replaces).toEqual([
      expect.stringContaining('The chosen game, with Password Plus'),
      "The players' names, with Ana, Ben, Cleo, Dev",
    ]);
    expect(await spare.send('start')).toMatchObject({ format: 'password-plus-1979', players: NAMES });
  });

  test('come with the unit, and the preview says if that is another', async () => {
    const [main, spare] = [await openServer(), await openServer()];
    await main.send({ type: 'play-for', unit: '£' });
    expect((await open(spare, await save(main))).replaces).toEqual([
      'What the game is played for: £ in place of satoshis',
    ]);
  });

  test('stay when the file has none', async () => {
    const show = await openServer();
    const unnamed = await save(show);
    await show.send({ type: 'lineup', format: 'password-plus-1979', players: NAMES });
    await open(show, FIRST_RELEASE);
    expect((await feedsOf(show)).setup).toMatchObject({ format: 'password-plus-1979', players: NAMES });
    await open(show, unnamed);
    expect((await feedsOf(show)).setup).toMatchObject({ format: 'super-password', players: NAMES });
  });
});

test('house rules that are impossible, or one too many, are refused', async () => {
  const show = await openServer();
  const house = (name, rules = {}) => ({ name: `${name}`, format: 'super-password', rules });
  const fifty = await withRules({ houseRules: Array.from({ length: 50 }, (_, n) => house(n)) });
  await open(show, fifty);
  expect((await preview(show, fifty)).status).toBe(200);
  expect((await preview(show, await withRules({ houseRules: [house('More')] }))).error).toContain(
    'room for 50',
  );
  expect((await preview(show, await withRules({ houseRules: [house(0, { wings: 2 })] }))).error).toContain(
    '"wings"',
  );
});

describe('the pots', () => {
  test('come in unasked where there are none, unless they are declined', async () => {
    const show = await openServer();
    await open(show, FIRST_RELEASE, { books: false });
    expect(await jackpot(show)).toBe(10_000);
    expect((await open(show, FIRST_RELEASE)).booksByDefault).toBe(true);
    expect(await jackpot(show)).toBe(30_000);
  });

  test("of the first release are in the unit of the file's rules", async () => {
    const show = await openServer();
    await open(show, await withRules({ rules: { 'super-password': { unit: '$' } } }));
    expect(show.parts.show.books()['super-password']).toMatchObject({
      jackpot: 30_000,
      units: { unit: '$' },
    });
    expect(await jackpot(show)).toBe(30_000);
  });

  test("never replace this computer's unasked", async () => {
    const show = await openServer();
    await show.send({ type: 'correct', pots: { jackpot: 12_000 } });
    expect((await open(show, FIRST_RELEASE)).booksByDefault).toBe(false);
    expect(await jackpot(show)).toBe(12_000);
  });

  test('do not stop a file from opening during a rehearsal', async () => {
    const show = await openServer();
    await show.send({ type: 'rehearse', on: true });
    expect((await open(show, FIRST_RELEASE)).booksByDefault).toBe(false);
    expect(show.parts.show.books()).toEqual({});
  });

  test('leave played words played when they come unasked', async () => {
    const [main, spare] = [await openServer(), await openServer()];
    await main.send({ type: 'correct', pots: { jackpot: 30_000 } });
    await spare.send({ type: 'restore-books', books: {}, played: { word: 1 } });
    await open(spare, await save(main));
    expect([await jackpot(spare), spare.parts.show.played()]).toEqual([30_000, { word: 1 }]);
  });
});
