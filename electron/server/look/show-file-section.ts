import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import type { Files } from '../../../media/library/show-file.ts';
import { DEFAULT_SETTINGS, IMAGE_ROLES, type LookSettings } from '../../../show/wire/look.ts';
import { NewerVersion } from '../../../show/wire/migrations.ts';
import { messageOf, Refusal } from '../../../show/wire/refusal.ts';
import { SectionFormat, type ShowFileSection } from '../show-file/section.ts';
import type { Store } from '../storage/store.ts';
import type { CheckedImage, ImageFiles } from './image-files.ts';
import { packedSchema, type StoredLook, withImage } from './settings.ts';

const FORMAT = new SectionFormat('look.json', []);

async function readLook(packed: Files, imageFiles: ImageFiles) {
  try {
    const { fields, files } = FORMAT.read(packed);
    const settings = packedSchema.parse(fields);
    const images: CheckedImage[] = [];
    for (const role of IMAGE_ROLES) {
      if (files[role]) images.push(await imageFiles.check(role, Buffer.from(files[role])));
    }
    return { settings, images };
  } catch (error) {
    throw new Refusal(400, `The look in this show file cannot be used: ${reasonFor(error)}`);
  }
}

function reasonFor(error: unknown): string | undefined {
  if (error instanceof NewerVersion) return 'it was made by a newer Watchword';
  return error instanceof z.ZodError ? error.issues[0]?.message : messageOf(error);
}

const SETTINGS_NAMED: [string, (keyof LookSettings)[]][] = [
  ["The show's title", ['title']],
  ["The logo's place, size and plate", ['logoBeside', 'logoSize', 'logoBacking']],
  ['The theme and colours', ['theme', 'colours', 'reducedMotion']],
  ["The stream's settings", ['stream', 'keyColour', 'tellViewers']],
];

function settingsLost(own: LookSettings, arriving: LookSettings): string[] {
  const isLost = (key: keyof LookSettings) =>
    !isDeepStrictEqual(own[key], DEFAULT_SETTINGS[key]) && !isDeepStrictEqual(own[key], arriving[key]);
  return SETTINGS_NAMED.filter(([, keys]) => keys.some(isLost)).map(([name]) => name);
}

/** An image that the file lacks stays as it is. One that it replaces joins the earlier ones. */
export const lookSection = (
  store: Store<StoredLook>,
  imageFiles: ImageFiles,
  changed: () => void,
): ShowFileSection => ({
  name: 'look',
  async pack() {
    const { images, earlier: _, ...settings } = store.value;
    const files: Files = {};
    for (const [role, name] of Object.entries(images)) {
      const bytes = await imageFiles.read(name);
      if (bytes) files[role] = bytes;
      else changed();
    }
    return FORMAT.write(settings, files);
  },
  async unpack(files) {
    if (!Object.keys(files).length) return { addTo() {} };
    const { settings, images: found } = await readLook(files, imageFiles);
    // The first release stored such images, and the rest of its backup is still wanted.
    const images = found.filter(({ whole }) => whole);
    const own = store.value.images;
    return {
      replaces: [
        ...settingsLost(store.value, settings),
        ...images
          .filter(({ role, name }) => own[role] && own[role] !== name)
          .map(({ role }) => `The ${role}, which you can bring back on the Look page`),
      ],
      keeps: IMAGE_ROLES.filter((role) => own[role] && !images.some((image) => image.role === role)).map(
        (role) => `The ${role}`,
      ),
      damaged: found.filter(({ whole }) => !whole).map(({ role }) => `The ${role}`),
      async addTo(batch) {
        for (const image of images) await imageFiles.add(batch, image);
        batch.set(store, (old) =>
          images.reduce((look, { role, name }) => withImage(look, role, name), { ...old, ...settings }),
        );
        batch.after(changed);
      },
    };
  },
});
