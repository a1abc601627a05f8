import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { readShowFile } from '../../media/library/show-file.ts';
import { tone, wavFile } from '../audio/wavs.ts';
import { fixture, wordsClient } from '../library/support.ts';
import { copyFolder } from '../support/folders.ts';
import { keptData, keptFolder, openServer } from '../support/server.ts';
import { joinAs } from '../support/socket.ts';

const hash = (bytes) => createHash('sha256').update(bytes).digest();

/** A PNG of about 5 kB that differs with `seed`. */
export function image(seed) {
  const png = new PNG({ width: 8, height: 150 });
  for (let row = 0; row < 150; row++) hash(`${seed} ${row}`).copy(png.data, row * 32);
  return PNG.sync.write(png);
}
export const sound = (hertz) => wavFile(tone({ hertz }));

export const upload = (show, path, body) => wordsClient(show).upload(path, body);

export async function feedsOf(show) {
  const host = await joinAs(show.screens.host);
  // The reply comes after every feed that a new page is sent.
  await host.send({ type: 'dismiss', id: '' });
  host.close();
  return host.feeds;
}
export const noticesOf = async (show) =>
  ((await feedsOf(show)).notices ?? []).map(({ text }) => text).join('\n');

/** Every name in a folder, with a hash of each file. */
export const onDisk = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true }).map((name) => {
      const path = join(folder, name);
      return [
        name.replaceAll('\\', '/'),
        statSync(path).isFile() ? hash(readFileSync(path)).toString('hex') : 'folder',
      ];
    }),
  );

export const leftovers = (folder) =>
  Object.keys(onDisk(folder)).filter((name) => /\.tmp$|^commit/.test(name));

export function copyOf(folder) {
  const copy = keptFolder();
  copyFolder(folder, copy);
  return copy;
}

/** A closed show with a pack, a logo, a sound, rules and a pot of its own. */
export async function furnishedFolder() {
  const show = await openServer({ dataDir: keptData() });
  await wordsClient(show).importFile(fixture('puzzles.csv'), { name: 'Old pack' });
  await upload(show, '/api/look/logo', image('old'));
  await upload(show, '/api/sound/wrong', sound(300));
  await show.send({ type: 'rules', format: 'super-password', rules: { goal: 700 } });
  await show.send({ type: 'correct', pots: { jackpot: 12_000 } });
  await show.close();
  return show.dataDir;
}

export const furnished = async () => openServer({ dataDir: await furnishedFolder() });

/** All that a show file can change. The ids of packs are left out. */
export const everything = async (show) => contentsOf(await wordsClient(show).bytes('/api/show-file?books=1'));

export async function contentsOf(showFile) {
  const { books, ...sections } = (await readShowFile([showFile])).sections;
  const { version: _, ...ledger } = JSON.parse(Buffer.from(books['books.json']));
  return comparable({ ...ledger, ...sections });
}

function comparable({ books, played, tonight, ...sections }) {
  const describe = ([name, bytes]) =>
    `${name} ${name.endsWith('.json') ? Buffer.from(bytes) : hash(bytes).toString('hex')}`.replace(
      /\b[0-9a-z]{8}-[0-9a-f]{6}\b/g,
      'ID',
    );
  return {
    books,
    played,
    tonight,
    files: Object.values(sections).flatMap(Object.entries).map(describe).sort(),
  };
}

/** Resolves to the HTTP response. */
export async function openShowFile(show, file = fixture('show-v1.watchword'), books = true) {
  const { id } = await upload(show, '/api/show-file/preview', file);
  return show.post({ type: 'open-show-file', preview: id, books });
}

/** What a launch on this folder finds. */
export async function launchOn(dataDir) {
  const show = await openServer({ dataDir });
  const found = await everything(show);
  await show.close();
  return found;
}

/** A furnished folder, and what it holds before and after the show file of the first version is opened. */
export async function beforeAndAfter() {
  const folder = await furnishedFolder();
  const show = await openServer({ dataDir: copyOf(folder) });
  const before = await everything(show);
  await openShowFile(show);
  return { folder, before, after: await everything(show) };
}
