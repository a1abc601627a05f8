import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { ROOT } from './folders.ts';

export const TOP_FOLDERS = ['show', 'media', 'control', 'electron'];

/** The TypeScript files under a folder, as paths from the root with forward slashes. */
export const sources = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => posix.join(folder, file.replaceAll('\\', '/')));

export const read = (file) => readFileSync(join(ROOT, file), 'utf8');
