import { freeName, type Pack, packFromText, packToText } from '../../../media/library/pack.ts';
import type { Files } from '../../../media/library/show-file.ts';
import { STARTER_PACKS } from '../../../media/packs/starter.ts';
import { messageOf, Refusal } from '../../../show/wire/refusal.ts';
import { type Arrival, SectionFormat, type ShowFileSection } from '../show-file/section.ts';
import type { Library } from './library.ts';
import { newPackId } from './pack-files.ts';
import { SELECTION_STORE } from './selection.ts';

/** Each pack in the section has its own version. */
const FORMAT = new SectionFormat('selection.json', []);
const PACK_FILE = /^packs\/(.+)\.jsonl$/;

/** The packs and the selection, seed included, so that the spare laptop shuffles the same way. */
export function librarySection(library: Library): ShowFileSection {
  return {
    name: 'words',
    async pack() {
      const { packs, selection } = library;
      const files: Files = {};
      for (const pack of packs.filter(({ origin }) => origin !== 'starter')) {
        files[`packs/${pack.id}.jsonl`] = Buffer.from(await packToText(pack));
      }
      return FORMAT.write({ selection }, files);
    },
    async unpack(packed) {
      const { selection, files } = readWords(packed);
      const arrivals = await readPacks(files);
      const addTo: Arrival['addTo'] = (batch) =>
        library.changeIn(batch, async (contents) => {
          const own = [...contents.own];
          const ids = new Map(STARTER_PACKS.map(({ id }) => [id, id]));
          for (const arrival of arrivals) {
            const twin = await twinOf(arrival, own);
            const id = twin?.id ?? newPackId(Date.now() + ids.size);
            if (!twin) own.push({ ...arrival, id, name: freeName(arrival.name, own) });
            ids.set(arrival.id, id);
          }
          const packs = selection.packs.flatMap((id) => ids.get(id) ?? []);
          return { label: 'the words from the show file', own, selection: { ...selection, packs } };
        });
      return { addTo };
    },
  };
}

/** The names of the packs in this section, for a preview. */
export const packNames = (files: Files): string[] =>
  Object.entries(files)
    .filter(([name]) => PACK_FILE.test(name))
    .map(([, bytes]) => JSON.parse(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(10)))).name);

function readWords(packed: Files) {
  try {
    const { fields, files } = FORMAT.read(packed);
    return { selection: SELECTION_STORE.schema.parse(fields.selection), files };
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
