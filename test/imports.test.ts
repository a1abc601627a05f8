import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { read, sources, TOP_FOLDERS } from './support/sources.ts';

/** Imports of types count too. */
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
  ['show/engine', /^(show\/(games|rounds|evening)|control|electron|node:)/],
  ['electron/server', /^(electron$|electron\/shell|control|show\/stage)/],
  ['control', /^(show\/(engine|evening)|.*-chart\.ts|media\/packs|electron|node:)/],
])('%s imports only what lies below it', (folder, banned) => {
  const reached = reach(folder);
  expect(reached.length).toBeGreaterThan(5);
  expect(reached.filter((name) => banned.test(name))).toEqual([]);
});

test.each([
  ['show', []],
  ['media', ['show']],
  ['control', ['show', 'media']],
  ['electron', ['show', 'media']],
])('of the other top-level folders, %s imports only %j', (folder, allowed) => {
  const banned = TOP_FOLDERS.filter((other) => other !== folder && !allowed.includes(other));
  const crossings = sources(folder).flatMap((file) =>
    importsOf(file)
      .filter((name) => banned.some((other) => name.startsWith(`${other}/`)))
      .map((name) => `${file} → ${name}`),
  );
  expect(crossings).toEqual([]);
});

test('no file imports itself through others', () => {
  const files = new Set([...TOP_FOLDERS, 'scripts'].flatMap(sources));
  const finished = new Set();
  const circles = [];
  function visit(file, path) {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' → '));
    else if (files.has(file) && !finished.has(file)) {
      for (const name of importsOf(file)) visit(name, [...path, file]);
      finished.add(file);
    }
  }
  for (const file of files) visit(file, []);
  expect(circles).toEqual([]);
});

test('rules and engine have no DOM, clock or randomness of their own', () => {
  const impure =
    /Math\.random|Date\.now|new Date|performance\.|setTimeout|setInterval|\b(window|document|process)\.\w/;
  const pure = ['engine', 'evening', 'rounds', 'games'].flatMap((folder) => sources(`show/${folder}`));
  expect(pure.filter((file) => impure.test(read(file)))).toEqual([]);
});
