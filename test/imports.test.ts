import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/folders.ts';

const sources = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => posix.join(folder, file.replaceAll('\\', '/')));

const read = (file) => readFileSync(join(ROOT, file), 'utf8');

function importsOf(file) {
  const names = [...read(file).matchAll(/(?:from |import |import\()'([^']+)'/g)].map(([, name]) => name);
  return names.map((name) => (name.startsWith('.') ? posix.join(posix.dirname(file), name) : name));
}

/** Everything that a folder's files import, directly or through one another. */
function reach(folder) {
  const found = new Set(sources(folder));
  for (const file of found)
    if (/^(show|control|media|electron)\/.*\.tsx?$/.test(file))
      for (const name of importsOf(file)) found.add(name);
  return [...found];
}

test.each([
  ['show/wire', /^(show\/(?!wire)|control|media|electron|node:)/],
  ['show/engine', /^(control|electron|node:)/],
  ['electron/server', /^(electron$|electron\/shell|control|show\/stage)/],
  ['control', /^(show\/(engine|evening)|.*-chart\.ts|media\/packs|electron|node:)/],
])('%s imports only what lies below it', (folder, banned) => {
  const reached = reach(folder);
  expect(reached.length).toBeGreaterThan(5);
  expect(reached.filter((name) => banned.test(name))).toEqual([]);
});

test('rules and engine have no DOM, clock or randomness of their own', () => {
  const impure =
    /Math\.random|Date\.now|new Date|performance\.|setTimeout|setInterval|\b(window|document|process)\.\w/;
  const pure = ['engine', 'evening', 'rounds', 'games'].flatMap((folder) => sources(`show/${folder}`));
  expect(pure.filter((file) => impure.test(read(file)))).toEqual([]);
});
