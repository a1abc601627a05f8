import * as z from 'zod';
import { labelOf, REPLACEABLE } from '../../../media/audio/catalogue.ts';
import type { Files } from '../../../media/library/show-file.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { SoundName } from '../../../show/wire/sound.ts';
import { SectionFormat, type ShowFileSection } from '../show-file/section.ts';
import { digestOf } from '../storage/files.ts';
import type { Store } from '../storage/store.ts';
import type { SoundFiles } from './files.ts';
import { levelsSchema, type OwnFile, type StoredSound, withSound } from './settings.ts';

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

const listed = (names: SoundName[], rest = '') =>
  names.length
    ? [`Your own sound for ${new Intl.ListFormat('en-GB').format(names.map(labelOf))}${rest}`]
    : [];

/** A sound that the file lacks stays as it is. One that it replaces joins the earlier ones. */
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
    if (!Object.keys(packed).length) return { addTo() {} };
    const { levels, fileNames, files } = readSounds(packed);
    const own = store.value.files;
    const sounds: { name: SoundName; fileName: string; stored: Uint8Array }[] = [];
    const replaced: SoundName[] = [];
    for (const name of REPLACEABLE) {
      const [fileName, file] = [fileNames[name], files[`${name}.wav`]];
      if (fileName === undefined) continue;
      if (!file) throw new Refusal(400, `The show file has lost the sound "${fileName}".`);
      const isOwn = async (bytes: Uint8Array) => own[name]?.digest === (await digestOf(bytes));
      // Preparing a sound again alters it a little, so a backup would displace its own original.
      const stored = (await isOwn(file)) ? file : await soundFiles.prepare(name, fileName, file);
      if (own[name] && !(await isOwn(stored))) replaced.push(name);
      sounds.push({ name, fileName, stored });
    }
    return {
      replaces: listed(replaced, ', which you can bring back on the Sound page'),
      keeps: listed(REPLACEABLE.filter((name) => own[name] && fileNames[name] === undefined)),
      async addTo(batch) {
        const added: [SoundName, OwnFile][] = [];
        for (const { name, fileName, stored } of sounds)
          added.push([name, await soundFiles.add(batch, name, fileName, stored)]);
        batch.set(store, (old) => ({
          ...added.reduce((sound, [name, file]) => withSound(sound, name, file), old),
          levels: { ...old.levels, ...levels },
        }));
        batch.after(changed);
      },
    };
  },
});
