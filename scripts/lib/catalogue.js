import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { importTypeScript } from './typescript.js';

/** Gathers every line in English by its id, so that the server need not import the pages that say them. */
export async function buildCatalogue() {
  const files = ['show', 'control']
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
    )
    .filter(
      (file) => basename(file) === 'messages.ts' && readFileSync(file, 'utf8').includes('defineMessages('),
    )
    .sort();
  const modules = await Promise.all(files.map(importTypeScript));
  const lines = modules
    .flatMap(Object.values)
    .flatMap(Object.values)
    .map((line) => line());
  const catalogue = Object.fromEntries(lines.map(({ id, english }) => [id, english]));
  writeFileSync('dist/node/english.json', JSON.stringify(catalogue, null, 1));
}
