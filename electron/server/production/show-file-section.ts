import { readFile } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { digestInTurns, type Files } from '../../../media/library/show-file.ts';
import { checkVideo } from '../../../media/video/check.ts';
import { counted } from '../../../show/wire/library.ts';
import { NewerVersion } from '../../../show/wire/migrations.ts';
import { isEmpty, type MediaPath, type Production } from '../../../show/wire/production.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { checkImage } from '../look/image.ts';
import { SectionFormat, type ShowFileSection } from '../show-file/section.ts';
import { replaceAll } from './edits.ts';
import type { ProducerMaterial } from './material.ts';
import { productionSchema } from './schema.ts';
import { fileNameOf, filesOf, isVideo, mapFiles, pathFor, storedFile } from './store.ts';

const FORMAT = new SectionFormat('production.json', []);

function readMaterial(packed: Files) {
  try {
    const { fields, files } = FORMAT.read(packed);
    return { production: productionSchema.parse(fields), files };
  } catch (error) {
    const why = error instanceof NewerVersion ? 'were saved by a newer Watchword' : 'are damaged';
    throw new Refusal(400, `The slides, sponsors and prizes in this show file ${why}.`);
  }
}

/** A file is named by its content, so one that still has its name is the one that was checked when it was added. */
async function isWhole(path: MediaPath, bytes: Uint8Array): Promise<boolean> {
  const read = async (at: number, length: number) => bytes.subarray(at, at + length);
  try {
    const type = isVideo(path)
      ? (await checkVideo({ size: bytes.length, read })).type
      : checkImage(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    return path === pathFor(await digestInTurns(bytes), type);
  } catch {
    return false;
  }
}

/** As in "3 slides, 2 sponsors and the credits". */
function summaryOf({ slides, sponsors, prizes, profiles, credits }: Production): string {
  const counts: [number, [string, string]][] = [
    [slides.length, ['slide', 'slides']],
    [sponsors.length, ['sponsor', 'sponsors']],
    [Object.keys(prizes).length, ['prize', 'prizes']],
    [profiles.length, ["player's introduction", "players' introductions"]],
  ];
  return new Intl.ListFormat('en-GB').format([
    ...counts.filter(([count]) => count).map(([count, nouns]) => counted(count, nouns)),
    ...(Object.values(credits).some(Boolean) ? ["the titles' credits"] : []),
  ]);
}

/** The material is replaced as a whole, so that one client's sponsors never turn up in another's show. */
export const productionSection = (material: ProducerMaterial): ShowFileSection => ({
  name: 'production',

  async pack() {
    await material.inspect();
    const { production } = material.stored;
    if (isEmpty(production)) return {};
    const files: Files = {};
    for (const path of filesOf(material.production).keys()) {
      const bytes = await readFile(material.locate(path)).catch(() => null);
      if (bytes) files[fileNameOf(path)] = bytes;
    }
    return FORMAT.write(production, files);
  },

  async unpack(packed) {
    const { production: listed, files } = readMaterial(packed);
    const whole = new Map<MediaPath, Uint8Array>();
    const damaged: string[] = [];
    for (const [path, owner] of filesOf(listed)) {
      const bytes = files[fileNameOf(path)];
      if (bytes && (await isWhole(path, bytes))) whole.set(path, bytes);
      else damaged.push(owner);
    }
    const production = mapFiles(listed, (path) => (whole.has(path) ? path : null));
    const own = material.stored.production;
    const isLost = !isEmpty(own) && !isDeepStrictEqual(own, production);
    return {
      holds: summaryOf(production).replace(/^t/, 'T'),
      replaces: isLost
        ? [`Your ${summaryOf(own).replace(/^the /, '')}, which you can bring back on the Slides page`]
        : [],
      damaged,
      async addTo(batch) {
        for (const [path, bytes] of whole) await batch.write(storedFile(path), bytes);
        const sizes = new Map([...whole].map(([path, bytes]) => [path, bytes.length]));
        material.changeWith(
          batch,
          replaceAll(production, 'Everything, as it was before the show file'),
          sizes,
        );
      },
    };
  },
});
