import * as z from 'zod';
import { freeName, type Pack, packFromText, packToText } from '../../../media/library/pack.ts';
import type { Files } from '../../../media/library/show-file.ts';
import { STARTER_PACK } from '../../../show/wire/library.ts';
import { messageOf, Refusal } from '../../../show/wire/refusal.ts';
import type { ShowFileSection } from '../parts.ts';
import type { Library } from './library.ts';
import { newPackId } from './pack-files.ts';
import { SELECTION_VERSION, selectionSchema } from './selection.ts';

const SELECTION = 'selection.json';
const PACK_FILE = /^packs\/(.+)\.jsonl$/;

/** The packs and the selection, seed included, so that the spare laptop shuffles the same way. */
export function librarySection(library: Library): ShowFileSection {
  return {
    name: 'words',
    async pack() {
      const { packs, selection } = library;
      const files: Files = {
        [SELECTION]: Buffer.from(JSON.stringify({ version: SELECTION_VERSION, selection })),
      };
      for (const pack of packs.filter(({ origin }) => origin !== 'starter')) {
        files[`packs/${pack.id}.jsonl`] = Buffer.from(await packToText(pack));
      }
      return files;
    },
    async unpack(files) {
      const selection = readSelection(files[SELECTION]);
      const arrivals = await readPacks(files);
      return () =>
        library.change(async (shelf) => {
          const own = [...shelf.own];
          const ids = new Map([[STARTER_PACK, STARTER_PACK]]);
          for (const arrival of arrivals) {
            const twin = await twinOf(arrival, own);
            const id = twin?.id ?? newPackId(Date.now() + ids.size);
            if (!twin) own.push({ ...arrival, id, name: freeName(arrival.name, own) });
            ids.set(arrival.id, id);
          }
          const packs = selection.packs.flatMap((id) => ids.get(id) ?? []);
          return { label: 'the words from the show file', own, selection: { ...selection, packs } };
        });
    },
  };
}

/** The names of the packs in this share, for a preview. */
export const packNames = (files: Files): string[] =>
  Object.entries(files)
    .filter(([name]) => PACK_FILE.test(name))
    .map(([, bytes]) => JSON.parse(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(10)))).name);

function readSelection(bytes: Uint8Array | undefined) {
  try {
    const schema = z.object({ version: z.literal(SELECTION_VERSION), selection: selectionSchema });
    return schema.parse(JSON.parse(new TextDecoder().decode(bytes))).selection;
  } catch {
    throw new Refusal(
      400,
      'The choice of words in this show file is damaged, or was saved by a newer Watchword.',
    );
  }
}

async function readPacks(files: Files): Promise<Pack[]> {
  const packs: Pack[] = [];
  for (const [name, bytes] of Object.entries(files)) {
    const id = PACK_FILE.exec(name)?.[1];
    if (!id) continue;
    const pack = await packFromText(new TextDecoder().decode(bytes)).catch((error) => {
      throw new Refusal(400, `A pack in this show file ${messageOf(error)}.`);
    });
    packs.push({ id, origin: 'own', ...pack });
  }
  return packs;
}

/** A pack that is already here, item for item, is not added again. One that differs is added beside it. */
async function twinOf(arrival: Pack, own: readonly Pack[]): Promise<Pack | undefined> {
  const text = await packToText(arrival);
  for (const pack of own.filter(
    ({ name, items }) => name.startsWith(arrival.name) && items.length === arrival.items.length,
  )) {
    if ((await packToText({ ...pack, name: arrival.name })) === text) return pack;
  }
  return undefined;
}
