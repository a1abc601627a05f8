import { randomBytes } from 'node:crypto';
import { mkdir, readdir, readFile, rename } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { type Pack, packFromText, packToText } from '../../../media/library/pack.ts';
import { messageOf, Refusal } from '../../../show/wire/refusal.ts';
import type { ServerParts } from '../parts.ts';
import { writeWhole } from '../storage/files.ts';

const ENDING = '.jsonl';

/** Ids sort in the order in which their packs were made. */
export const newPackId = (madeAt = Date.now()): string =>
  `${madeAt.toString(36)}-${randomBytes(3).toString('hex')}`;

const folderOf = (parts: ServerParts) => join(parts.options.dataDir, 'packs');

/** A file that cannot be read is left exactly as it is, and the host is told. */
export async function loadPacks(parts: ServerParts): Promise<Pack[]> {
  const folder = folderOf(parts);
  const files = await readdir(folder).catch((): string[] => []);
  const packs: Pack[] = [];
  for (const file of files.filter((name) => name.endsWith(ENDING) && !name.startsWith('.')).sort()) {
    try {
      const text = await readFile(join(folder, file), 'utf8').catch(() =>
        Promise.reject(new Error('cannot be read')),
      );
      packs.push({ id: basename(file, ENDING), origin: 'own', ...(await packFromText(text)) });
    } catch (error) {
      const text = `The pack in ${join(folder, file)} ${messageOf(error)}, so it is left out. The file is untouched.`;
      parts.notify(`pack-${file}`, 'warning', text);
    }
  }
  return packs;
}

/** Writes the packs that differ. A deleted pack's file is moved aside, never erased. */
export async function savePacks(
  parts: ServerParts,
  before: readonly Pack[],
  after: readonly Pack[],
): Promise<void> {
  const folder = folderOf(parts);
  try {
    for (const pack of after.filter((kept) => !before.includes(kept))) {
      writeWhole(join(folder, pack.id + ENDING), await packToText(pack));
    }
    for (const { id } of before.filter((old) => !after.some((pack) => pack.id === old.id))) {
      await mkdir(join(folder, 'deleted'), { recursive: true });
      await rename(join(folder, id + ENDING), join(folder, 'deleted', id + ENDING)).catch((error) => {
        if (error.code !== 'ENOENT') throw error;
      });
    }
  } catch (error) {
    throw new Refusal(409, `The pack could not be saved, so the change was not made: ${messageOf(error)}`);
  }
}
