import * as z from 'zod';
import { REPLACEABLE } from '../../../media/audio/catalogue.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { SoundName } from '../../../show/wire/sound.ts';
import type { ShowFileSection } from '../parts.ts';
import type { SoundFiles } from './files.ts';
import { levelsSchema, type Settings } from './settings.ts';

const LIST = 'sound.json';

/** The mute and the output device belong to the computer, so they stay behind. */
const listSchema = z.object({
  version: z.literal(1),
  levels: levelsSchema.omit({ muted: true }),
  fileNames: z.partialRecord(z.enum(REPLACEABLE), z.string()),
});

function readList(bytes: Uint8Array): z.infer<typeof listSchema> {
  try {
    return listSchema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    throw new Refusal(400, "The show file's sound settings are damaged, or come from a newer Watchword.");
  }
}

export function soundSection(settings: Settings, files: SoundFiles): ShowFileSection {
  return {
    name: 'sound',

    async pack() {
      const packed: Record<string, Uint8Array> = {};
      const fileNames: Partial<Record<SoundName, string>> = {};
      for (const name of REPLACEABLE) {
        const stored = await files.readOwn(name);
        if (!stored) continue;
        packed[`${name}.wav`] = stored;
        fileNames[name] = settings.value.files[name]?.fileName;
      }
      const { muted: _, ...levels } = settings.value.levels;
      return {
        ...packed,
        [LIST]: new TextEncoder().encode(JSON.stringify({ version: 1, levels, fileNames })),
      };
    },

    async unpack(packed) {
      const list = packed[LIST];
      if (!list) return () => {};
      const { levels, fileNames } = readList(list);
      const changes: (() => Promise<unknown>)[] = [];
      for (const name of REPLACEABLE) {
        const [fileName, file] = [fileNames[name], packed[`${name}.wav`]];
        if (fileName === undefined) {
          if (settings.value.files[name]) changes.push(() => files.restore(name));
          continue;
        }
        if (!file) throw new Refusal(400, `The show file has lost the sound "${fileName}".`);
        const stored = await files.prepare(name, fileName, file);
        changes.push(() => files.keep(name, fileName, stored));
      }
      return async () => {
        for (const change of changes) await change();
        settings.change({ levels: { ...settings.value.levels, ...levels } });
      };
    },
  };
}
