import * as z from 'zod';
import { IMAGE_ROLES } from '../../../show/wire/look.ts';
import { messageOf, Refusal } from '../../../show/wire/refusal.ts';
import type { ShowFileSection } from '../parts.ts';
import { checkImage } from './image.ts';
import type { ImageFiles } from './image-files.ts';
import { LOOK_VERSION, type StoredLook, settingsSchema } from './settings.ts';

const packedSchema = settingsSchema.extend({
  version: z.literal(LOOK_VERSION, 'it was made by a newer Watchword'),
});

function readShare(files: Record<string, Uint8Array>) {
  try {
    const { version: _, ...settings } = packedSchema.parse(
      JSON.parse(new TextDecoder().decode(files['look.json'])),
    );
    const images = IMAGE_ROLES.flatMap((role) =>
      files[role] ? [{ role, bytes: Buffer.from(files[role]) }] : [],
    );
    for (const { bytes } of images) checkImage(bytes);
    return { settings, images };
  } catch (error) {
    const reason = error instanceof z.ZodError ? error.issues[0]?.message : messageOf(error);
    throw new Refusal(400, `The look in this show file cannot be used: ${reason}`);
  }
}

export const lookSection = (
  imageFiles: ImageFiles,
  current: () => StoredLook,
  keep: (look: StoredLook) => void,
): ShowFileSection => ({
  name: 'look',
  async pack() {
    const { images, ...settings } = current();
    const kept = Object.entries(images).filter(([, name]) => imageFiles.has(name));
    return {
      'look.json': Buffer.from(JSON.stringify({ version: LOOK_VERSION, ...settings })),
      ...Object.fromEntries(kept.map(([role, name]) => [role, imageFiles.read(name)])),
    };
  },
  async unpack(files) {
    if (!Object.keys(files).length) return () => {};
    const { settings, images } = readShare(files);
    return () =>
      keep({
        ...settings,
        images: Object.fromEntries(images.map(({ role, bytes }) => [role, imageFiles.add(role, bytes)])),
      });
  },
});
