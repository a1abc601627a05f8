import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** With spaces and accents, as many people's home folders have. */
export const tempFolder = () => mkdtempSync(join(tmpdir(), 'watchword Zoë Müller '));
export const removeFolder = (folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });

/** In Node 22 on Windows, `cpSync` garbles a path with accents. */
export function copyFolder(from, to) {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true }))
    (entry.isDirectory() ? copyFolder : copyFileSync)(join(from, entry.name), join(to, entry.name));
}

/** A new show's folder, with one shuffle for every run: a random word such as ROUND may be on a screen by chance. */
export function dataFolder() {
  const folder = tempFolder();
  writeFileSync(join(folder, 'words.json'), JSON.stringify({ version: 1, value: { seed: 'tests' } }));
  return folder;
}
