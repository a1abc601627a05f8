import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { olderVersion, type Pack, packFromText, packToText } from '../../../media/library/pack.ts';
import { isStarterPack } from '../../../media/packs/starter.ts';
import { messageOf } from '../../../show/wire/refusal.ts';
import type { Parts } from '../parts.ts';
import type { Batch } from '../storage/batch.ts';
import { codeOf, originalName } from '../storage/files.ts';

const FOLDER = 'packs';
const ENDING = '.jsonl';

/** Ids sort in the order in which their packs were made. */
export const newPackId = (madeAt = Date.now()): string =>
  `${madeAt.toString(36)}-${randomBytes(3).toString('hex')}`;

const fileOf = (id: string) => `${FOLDER}/${id}${ENDING}`;

/** Whatever cannot be read is left exactly as it is, and the host is told. So too if a `chosen` pack has gone. */
export async function loadPacks(parts: Parts<'data' | 'notify'>, chosen: string[]): Promise<Pack[]> {
  const { data } = parts;
  let names: string[];
  try {
    names = await data.list(FOLDER);
  } catch (error) {
    const why = codeOf(error) === 'ENOTDIR' ? 'a file is in its place' : codeOf(error);
    const text = `The packs folder, ${join(data.path, FOLDER)}, cannot be read (${why}), so your packs are left out. Put it right and start Watchword again.`;
    parts.notify('damaged-packs', 'warning', text);
    return [];
  }

  const ids = names.flatMap((name) =>
    name.endsWith(ENDING) && name[0] !== '.' ? basename(name, ENDING) : [],
  );
  const packs: Pack[] = [];
  for (const id of ids) {
    try {
      packs.push(await loadPack(parts, id));
    } catch (error) {
      const text = `The pack in ${join(data.path, fileOf(id))} ${messageOf(error)}, so it is left out. The file is untouched.`;
      parts.notify(`pack-${id}${ENDING}`, 'warning', text);
    }
  }
  for (const id of chosen.filter((each) => !isStarterPack(each) && !ids.includes(each))) {
    const text = `A pack that this show draws on is missing: ${join(data.path, fileOf(id))}. Put it back, or choose the packs again on the Words page.`;
    parts.notify(`pack-${id}${ENDING}`, 'warning', text);
  }
  return packs;
}

async function loadPack({ data, notify }: Parts<'data' | 'notify'>, id: string): Promise<Pack> {
  const file = fileOf(id);
  const text = await readFile(data.locate(file), 'utf8').catch(() => {
    throw new Error('cannot be read');
  });
  const pack: Pack = { id, origin: 'own', ...(await packFromText(text)) };
  const version = olderVersion(text);
  if (version) {
    // On a failing disk the pack is still played, and the next launch tries again.
    await data
      .change(`${pack.name} could not be saved in this version's format`, async (batch) => {
        await batch.write(originalName(file, version), text);
        await batch.write(file, await packToText(pack));
      })
      .catch((error) => notify(`pack-${id}${ENDING}`, 'warning', messageOf(error)));
  }
  return pack;
}

/** Writes the packs that differ. A deleted pack's file is moved aside, never erased. */
export async function savePacks(
  batch: Batch,
  before: readonly Pack[],
  after: readonly Pack[],
): Promise<void> {
  for (const { id } of before.filter((old) => !after.some((pack) => pack.id === old.id)))
    await batch.move(fileOf(id), fileOf(`deleted/${id}`));
  for (const pack of after.filter((kept) => !before.includes(kept)))
    await batch.write(fileOf(pack.id), await packToText(pack));
}
