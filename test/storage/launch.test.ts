import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { draftName } from '../../electron/server/storage/files.ts';
import { clearLeftovers } from '../../electron/server/storage/leftovers.ts';
import { keptData, openServer } from '../support/server.ts';
import { everything, feedsOf, furnishedFolder, image, noticesOf, onDisk, upload } from './support.ts';

const edit = (path, change) => writeFileSync(path, change(readFileSync(path)));
const onlyFile = (folder) => join(folder, readdirSync(folder)[0]);
const cut = (bytes) => bytes.subarray(0, bytes.length - 30);
const alter = (bytes) => bytes.fill(7, 900, 901);
function replace(path, make) {
  rmSync(path, { recursive: true });
  make(path);
}

describe('damage is reported at launch', () => {
  test.each([
    ['packs', (path) => replace(path, () => writeFileSync(path, 'x')), 'a file is in its place'],
    ['packs', (path) => rmSync(path, { recursive: true }), 'A pack that this show draws on is missing'],
    ['packs', (path) => edit(onlyFile(path), cut), 'is damaged, so it is left out'],
    ['packs', (path) => replace(onlyFile(path), mkdirSync), 'cannot be read, so it is left out'],
    ['look', (path) => replace(onlyFile(path), mkdirSync), 'logo image is damaged'],
    ['look', (path) => replace(path, () => writeFileSync(path, 'x')), 'logo image is missing'],
    ['sounds', (path) => edit(onlyFile(path), cut), 'is damaged, so the built-in sound plays'],
    ['look.json', (path) => replace(path, mkdirSync), 'cannot be read (look.json)'],
    [
      'look.json',
      (path) => edit(path, (bytes) => `${bytes}`.replace('version', 'vexsion')),
      'look file was damaged',
    ],
    [
      'look.json',
      (path) => edit(path, (bytes) => bytes.fill(255, bytes.indexOf('Watch'), bytes.indexOf('word'))),
      'look file was damaged',
    ],
    ['commit.json', (path) => writeFileSync(path, '{"version":1,"val'), 'commit file was damaged'],
  ])('in %s: %#', async (name, damage, told) => {
    const dataDir = await furnishedFolder();
    damage(join(dataDir, name));
    const { 'access.json': _, ...before } = onDisk(dataDir);
    const show = await openServer({ dataDir });
    expect(await noticesOf(show)).toContain(told);
    expect(Object.values(onDisk(dataDir))).toEqual(expect.arrayContaining(Object.values(before)));
    expect((await show.send('start')).saved).toBe(true);
  });

  test('and a healthy folder has nothing to report', async () => {
    expect(await noticesOf(await openServer({ dataDir: await furnishedFolder() }))).toBe('');
  });

  test.each([
    ['logo', cut],
    ['background', alter],
  ])('in a %s, which is neither shown nor packed until it is chosen again', async (role, damage) => {
    const first = await openServer();
    const { path } = await upload(first, `/api/look/${role}`, image(role));
    await first.close();
    edit(onlyFile(join(first.dataDir, 'look')), damage);
    const show = await openServer({ dataDir: first.dataDir });
    const status = async () => (await fetch(show.url + path + new URL(show.screens.stage).search)).status;
    expect(await noticesOf(show)).toContain(`The ${role} image is damaged`);
    expect([(await feedsOf(show)).look.images[role], await status()]).toEqual([null, 404]);
    expect((await everything(show)).files.filter((file) => file.startsWith(role))).toEqual([]);

    await upload(show, `/api/look/${role}`, image(role));
    expect([(await feedsOf(show)).look.images[role], await status(), await noticesOf(show)]).toEqual([
      path,
      200,
      '',
    ]);
  });
});

test('a lost pack does not bar the choice of others', async () => {
  const dataDir = await furnishedFolder();
  rmSync(join(dataDir, 'packs'), { recursive: true });
  const show = await openServer({ dataDir });
  const [starter, lost] = (await feedsOf(show)).library.selection.packs;
  await show.send({ type: 'choose-words', packs: [lost, starter] });
  expect((await feedsOf(show)).library.selection.packs).toEqual([starter]);
});

test('a change to a file that is being left untouched is not called saved', async () => {
  const dataDir = keptData();
  writeFileSync(join(dataDir, 'look.json'), '{"version":99}');
  const show = await openServer({ dataDir });
  expect((await show.state()).saved).toBe(true);
  expect((await show.send({ type: 'look', title: 'Lost' })).saved).toBe(false);
  expect(readFileSync(join(dataDir, 'look.json'), 'utf8')).toBe('{"version":99}');
});

describe('leftover drafts', () => {
  function plant(dataDir, files) {
    for (const file of files) {
      mkdirSync(dirname(join(dataDir, file)), { recursive: true });
      writeFileSync(join(dataDir, file), 'half');
    }
  }

  test('are cleared, and nothing else is', async () => {
    const ours = [
      'settings.json',
      'cue-cards.json',
      'journal/000004.jsonl',
      'packs/my2nw85z-646c63.jsonl',
      'look/logo-37a6dbb97723.png',
      'sounds/time-up-f4628210f76c.wav',
    ];
    const drafts = ours.flatMap((file) => [draftName(file), `${file}.1234567890`, `${file}.83120457`]);
    const others = [
      'notes.tmp',
      'notes.json.1234567890',
      'settings.json.1',
      'settings.json.20261224',
      'settings.json.v1',
      'settings.json.damaged-20261225T191807804Z',
      'journal/000002.jsonl.damaged-20261225T191807804Z',
      'look/poster.png.1234567890',
      'backup/settings.json.1234567890',
      ...['journal.new', 'journal-v1', 'rehearsal-v1'].flatMap((folder) => [
        `${folder}/000001.jsonl.1234567890`,
        draftName(`${folder}/000001.jsonl`),
      ]),
    ];
    const dataDir = keptData();
    plant(dataDir, [...drafts, ...others]);
    clearLeftovers(dataDir, []);
    expect([...drafts, ...others].filter((file) => file in onDisk(dataDir))).toEqual(others);
  });

  test('go at launch, unless a newer Watchword has yet to finish with them', async () => {
    const [dataDir, draft] = [keptData(), draftName('packs/a.jsonl')];
    plant(dataDir, [draft]);
    writeFileSync(join(dataDir, 'commit.json'), '{"version":99}');
    const show = await openServer({ dataDir });
    expect([draft in onDisk(dataDir), await noticesOf(show)]).toEqual([
      true,
      expect.stringContaining('newer'),
    ]);
    await show.close();
    rmSync(join(dataDir, 'commit.json'));
    await openServer({ dataDir });
    expect(draft in onDisk(dataDir)).toBe(false);
  });
});
