import * as z from 'zod';
import { REPLACEABLE } from '../../../media/audio/catalogue.ts';
import type { Files } from '../../../media/library/show-file.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { SoundName } from '../../../show/wire/sound.ts';
import { SectionFormat, type ShowFileSection } from '../show-file/section.ts';
import type { Store } from '../storage/store.ts';
import type { SoundFiles } from './files.ts';
import { levelsSchema, type StoredSound } from './settings.ts';

const FORMAT = new SectionFormat('sound.json', []);

/** The mute and the output device belong to the computer, so they stay behind. */
const listSchema = z.object({
  levels: levelsSchema.omit({ muted: true }),
  fileNames: z.partialRecord(z.enum(REPLACEABLE), z.string()),
});

function readSounds(packed: Files) {
  try {
    const { fields, files } = FORMAT.read(packed);
    return { ...listSchema.parse(fields), files };
  } catch {
    throw new Refusal(400, "The show file's sound settings are damaged, or come from a newer Watchword.");
  }
}

export const soundSection = (
  store: Store<StoredSound>,
  soundFiles: SoundFiles,
  changed: () => void,
): ShowFileSection => ({
  name: 'sound',

  async pack() {
    const files: Files = {};
    const fileNames: Partial<Record<SoundName, string>> = {};
    for (const name of REPLACEABLE) {
      const stored = await soundFiles.readOwn(name);
      if (!stored) continue;
      files[`${name}.wav`] = stored;
      fileNames[name] = store.value.files[name]?.fileName;
    }
    const { muted: _, ...levels } = store.value.levels;
    return FORMAT.write({ levels, fileNames }, files);
  },

  async unpack(packed) {
    if (!Object.keys(packed).length) return () => {};
    const { levels, fileNames, files } = readSounds(packed);
    const sounds: { name: SoundName; fileName: string; stored: Uint8Array }[] = [];
    for (const name of REPLACEABLE) {
      const [fileName, file] = [fileNames[name], files[`${name}.wav`]];
      if (fileName === undefined) continue;
      if (!file) throw new Refusal(400, `The show file has lost the sound "${fileName}".`);
      sounds.push({ name, fileName, stored: await soundFiles.prepare(name, fileName, file) });
    }
    return async (batch) => {
      const own: StoredSound['files'] = {};
      for (const { name, fileName, stored } of sounds)
        own[name] = await soundFiles.add(batch, name, fileName, stored);
      batch.set(store, (old) => ({ ...old, levels: { ...old.levels, ...levels }, files: own }));
      batch.after(changed);
    };
  },
});
