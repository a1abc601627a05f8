import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { fixture, wordsClient } from '../library/support.ts';
import { openServer } from '../support/server.ts';
import { beforeEachWrite, fail } from './faulty-disk.js';
import {
  contentsOf,
  everything,
  feedsOf,
  furnished,
  furnishedFolder,
  image,
  launchOn,
  leftovers,
  onDisk,
  openShowFile,
  sound,
  upload,
} from './support.ts';

/** Fails the writes that `when` picks, given the call's name and its first argument. */
function failing(when, code = 'ENOSPC') {
  const mend = beforeEachWrite((name, path) => when(name, String(path)) && fail(code));
  onTestFinished(mend);
  return mend;
}

test('packs, images and sounds are written off the main thread', async () => {
  const show = await openServer();
  const writes = [];
  failing((name, path) => {
    if (name.startsWith('writeFile') && /(packs|look|sounds)[\\/]/.test(path)) writes.push(name);
  });
  await openShowFile(show);
  expect(writes).toEqual(['writeFile', 'writeFile', 'writeFile']);
});

describe('a change to several files is refused whole when one cannot be written', () => {
  const ownPack = async (show) => (await feedsOf(show)).library.packs.at(-1).id;
  const importing = async (show) => {
    const { id } = await wordsClient(show).preview(fixture('mixed.csv'));
    return show.post({ type: 'import-words', preview: id });
  };

  test.each([
    ['a logo', 'look.json', (show) => upload(show, '/api/look/logo', image('new'))],
    ['a sound', 'sound.json', (show) => upload(show, '/api/sound/wrong', sound(500))],
    ['an import', 'words.json', importing],
    [
      'a deletion',
      'words.json',
      async (show) => show.post({ type: 'delete-pack', pack: await ownPack(show) }),
    ],
    ...[
      'settings.json',
      'words.json',
      'look.json',
      'sound.json',
      'commit.json',
      '.jsonl',
      '.png',
      '.wav',
    ].map((file) => ['a show file', file, openShowFile]),
  ])('%s, for want of %s', async (_, file, change) => {
    const show = await furnished();
    const before = [await everything(show), onDisk(show.dataDir), await show.state()];
    failing((name, path) => name.startsWith('writeFile') && path.includes(file));
    expect((await change(show)).status).toBe(409);
    expect([await everything(show), onDisk(show.dataDir), await show.state()]).toEqual(before);
  });

  test('two packs of a show file, for want of the second', async () => {
    const [home, away] = [await furnished(), await openServer()];
    await wordsClient(home).importFile(fixture('mixed.csv'));
    const file = await wordsClient(home).bytes('/api/show-file');
    const before = [await everything(away), onDisk(away.dataDir)];
    let packs = 0;
    failing((name, path) => name === 'writeFile' && path.includes('.jsonl') && ++packs === 2);
    expect((await openShowFile(away, file)).status).toBe(409);
    expect([await everything(away), onDisk(away.dataDir)]).toEqual(before);
  });
});

test('the choice of words can be changed on a failing disk', async () => {
  const show = await openServer();
  failing(() => true);
  expect((await show.send({ type: 'choose-words', order: 'written' })).saved).toBe(false);
  expect((await feedsOf(show)).library.selection.order).toBe('written');
});

test('a logo that is no longer kept is deleted only once the settings are saved', async () => {
  const show = await furnished();
  const logos = () => readdirSync(join(show.dataDir, 'look'));
  for (const seed of [1, 2, 3]) await upload(show, '/api/look/logo', image(seed));
  const mend = failing((_, path) => path.includes('look.json'));
  await show.send({ type: 'remove-image', image: 'logo' });
  expect(logos()).toHaveLength(4);
  mend();
  await expect.poll(async () => (await show.state()).saved, { timeout: 20_000 }).toBe(true);
  expect(logos()).toHaveLength(3);
});

describe('a show file', () => {
  test.each(['evening-v1/show.watchword', 'show-v1.watchword'])('%s opens whole, and lasts', async (name) => {
    const show = await openServer();
    expect((await openShowFile(show, fixture(name))).status).toBe(200);
    await show.close();
    const [found, packed] = [await launchOn(show.dataDir), await contentsOf(fixture(name))];
    // Every rule set, the line-up and the logo's settings are listed once a file has been opened, and a sound is level-matched again.
    const plain = (files) =>
      files.map((file) =>
        file
          .replace(',"logoBeside":false,"logoSize":100,"logoBacking":"auto"', '')
          .replace(/,"lineup":.*\}\}(?=\})/, '')
          .replace(/,"[\w-]+":\{\}(?=.*houseRules)|(?<=\.wav) \w+$/g, ''),
      );
    // A file that names no language is in English.
    const english = 'language.json {"version":1,"chosen":"en","own":{}}';
    expect(plain(found.files)).toEqual([english, ...plain(packed.files)]);
    expect(found).toMatchObject({ books: packed.books, played: packed.played ?? {} });
    expect(leftovers(show.dataDir)).toEqual([]);
  });

  test.each([
    ['start', 'during a game'],
    ['rehearse', 'End the rehearsal'],
  ])('with pots is refused after %s, with nothing changed', async (command, reason) => {
    const show = await furnished();
    await show.send(command);
    const before = [await everything(show), onDisk(show.dataDir)];
    expect((await (await openShowFile(show)).json()).error).toContain(reason);
    expect([await everything(show), onDisk(show.dataDir)]).toEqual(before);
  });

  test('keeps a setting that is changed while its files are being written', async () => {
    const show = await openServer();
    failing((name) => void (name === 'writeFile' && show.parts.send({ type: 'sound-levels', muted: true })));
    await openShowFile(show);
    expect((await feedsOf(show)).sound.levels.muted).toBe(true);
  });

  test('is refused if it would replace what a newer Watchword saved', async () => {
    const dataDir = await furnishedFolder();
    writeFileSync(join(dataDir, 'sound.json'), '{"version":99}');
    const show = await openServer({ dataDir });
    const before = onDisk(dataDir);
    expect((await (await openShowFile(show)).json()).error).toContain('sound.json was saved by a newer');
    expect(onDisk(dataDir)).toEqual(before);
  });

  test('is refused if a folder has taken the place of one of its files', async () => {
    const show = await furnished();
    rmSync(join(show.dataDir, 'look.json'));
    mkdirSync(join(show.dataDir, 'look.json'));
    const before = onDisk(show.dataDir);
    expect((await (await openShowFile(show)).json()).error).toContain('look.json is a folder');
    expect(onDisk(show.dataDir)).toEqual(before);
  });

  test('whose record could not be deleted does not undo what was done after it', async () => {
    const show = await furnished();
    const mend = failing((name, path) => name === 'rmSync' && path.endsWith('commit.json'), 'EPERM');
    await openShowFile(show);
    await show.send({ type: 'correct', pots: { jackpot: 55_000 } });
    await show.send({ type: 'look', title: 'Later' });
    const later = await everything(show);
    await show.close();
    mend();
    expect(existsSync(join(show.dataDir, 'commit.json'))).toBe(true);
    expect([await launchOn(show.dataDir), leftovers(show.dataDir)]).toEqual([later, []]);
  });
});
