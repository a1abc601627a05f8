import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { speaking } from '../../show/wire/speaking.ts';
import { ROOT } from '../support/folders.ts';

const files = ['show', 'control', 'media', 'electron'].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((file) => basename(file) === 'messages.ts')
    .map((file) => join(ROOT, folder, file))
    // Not those that list the messages between processes.
    .filter((file) => readFileSync(file, 'utf8').includes('defineMessages')),
);

const isTable = (value) =>
  typeof value === 'object' && Object.values(value).every((line) => typeof line === 'function');

/** The lines of each `messages.ts`, by file. */
export const CATALOGUES = await Promise.all(
  files.map(async (file) => {
    const tables = Object.values(await import(file)).filter(isTable);
    return { file, lines: tables.flatMap(Object.values).map((line) => line()) };
  }),
);

export const LINES = CATALOGUES.flatMap(({ lines }) => lines);

/** Every line in brackets. Its tag gives it Arabic digits and a German "und", so that a bare number or list shows. */
export const pseudo = speaking({
  tag: 'de-u-nu-arab',
  lines: Object.fromEntries(LINES.map(({ id, english }) => [id, `⟦${english}⟧`])),
});

/** Every string in some data, however deep. */
export function stringsIn(data) {
  if (typeof data === 'string') return [data];
  return data && typeof data === 'object' ? Object.values(data).flatMap(stringsIn) : [];
}

/** One line from end to end, with no Western digit in it. Two lines spliced together are not. */
export function isOneLine(text) {
  const inner = /^⟦(.*)⟧$/.exec(text)?.[1];
  return inner !== undefined && !/[⟦⟧0-9]/.test(inner);
}

export const isNumber = (text) => /^[٠-٩٬]+$/.test(text);
