import * as z from 'zod';
import type { Files } from '../../../media/library/show-file.ts';
import { IMAGE_ROLES } from '../../../show/wire/look.ts';
import { NewerVersion } from '../../../show/wire/migrations.ts';
import { messageOf, Refusal } from '../../../show/wire/refusal.ts';
import { SectionFormat, type ShowFileSection } from '../show-file/section.ts';
import type { Store } from '../storage/store.ts';
import { checkImage } from './image.ts';
import type { ImageFiles } from './image-files.ts';
import { type StoredLook, settingsSchema } from './settings.ts';

const FORMAT = new SectionFormat('look.json', []);

function readLook(packed: Files) {
  try {
    const { fields, files } = FORMAT.read(packed);
    const settings = settingsSchema.parse(fields);
    const images = IMAGE_ROLES.flatMap((role) =>
      files[role] ? [{ role, bytes: Buffer.from(files[role]) }] : [],
    );
    for (const { bytes } of images) checkImage(bytes);
    return { settings, images };
  } catch (error) {
    throw new Refusal(400, `The look in this show file cannot be used: ${reasonFor(error)}`);
  }
}

function reasonFor(error: unknown): string | undefined {
  if (error instanceof NewerVersion) return 'it was made by a newer Watchword';
  return error instanceof z.ZodError ? error.issues[0]?.message : messageOf(error);
}

export const lookSection = (
  store: Store<StoredLook>,
  imageFiles: ImageFiles,
  changed: () => void,
): ShowFileSection => ({
  name: 'look',
  async pack() {
    const { images, ...settings } = store.value;
    const files: Files = {};
    for (const [role, name] of Object.entries(images)) {
      const bytes = await imageFiles.read(name);
      if (bytes) files[role] = bytes;
      else changed();
    }
    return FORMAT.write(settings, files);
  },
  async unpack(files) {
    if (!Object.keys(files).length) return () => {};
    const { settings, images } = readLook(files);
    return async (batch) => {
      const names: StoredLook['images'] = {};
      for (const { role, bytes } of images) names[role] = await imageFiles.add(batch, role, bytes);
      batch.set(store, () => ({ ...settings, images: names }));
      batch.after(changed);
    };
  },
});
