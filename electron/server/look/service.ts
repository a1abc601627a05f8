import { join } from 'node:path';
import * as z from 'zod';
import { DEFAULT_SETTINGS, IMAGE_ROLES, type ImageRole } from '../../../show/wire/look.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { FileReply, type Service } from '../parts.ts';
import { MAX_IMAGE_BYTES } from './image.ts';
import { ImageFiles } from './image-files.ts';
import { watchRenderer } from './renderer-check.ts';
import { LOOK_VERSION, type StoredLook, settingsSchema, storedSchema } from './settings.ts';
import { lookSection } from './show-file-section.ts';

export const lookService: Service = (parts) => {
  const initial = { ...DEFAULT_SETTINGS, images: {} };
  const store = parts.store<StoredLook>('look', { version: LOOK_VERSION, schema: storedSchema, initial });
  const imageFiles = new ImageFiles(join(parts.options.dataDir, 'look'));
  // Not stored: a show must never open on a black screen.
  const overrides = { blackout: false, testCard: false };

  function pathOf(role: ImageRole): string | null {
    const name = store.value.images[role];
    const missing = name && !imageFiles.has(name);
    if (missing)
      parts.notify(
        `look-${role}`,
        'warning',
        `The ${role} image is missing. Choose it again on the Look page.`,
      );
    else parts.clearNotice(`look-${role}`);
    return name && !missing ? `/files/look/${name}` : null;
  }

  function publish(): void {
    const images = { logo: pathOf('logo'), background: pathOf('background') };
    parts.feed('look', { ...store.value, ...overrides, images }, ['host', 'stage', 'stream']);
  }

  function keep(change: Partial<StoredLook>): void {
    const before = store.value;
    store.set({ ...before, ...change });
    const inUse = Object.values(store.value.images);
    for (const name of Object.values(before.images)) if (!inUse.includes(name)) imageFiles.remove(name);
    publish();
    if (store.value.tellViewers !== before.tellViewers) parts.refresh();
  }

  parts.command('look', { fields: settingsSchema.partial(), run: keep });
  parts.command('remove-image', {
    fields: z.object({ image: z.enum(IMAGE_ROLES) }),
    run({ image }) {
      const { [image]: _, ...images } = store.value.images;
      keep({ images });
    },
  });
  for (const [type, override] of [
    ['blackout', 'blackout'],
    ['test-card', 'testCard'],
  ] as const) {
    parts.command(type, {
      fields: z.object({ on: z.boolean().optional() }),
      run({ on }) {
        overrides[override] = on ?? !overrides[override];
        publish();
      },
    });
  }

  for (const role of IMAGE_ROLES) {
    parts.route({
      path: `/api/look/${role}`,
      method: 'POST',
      limit: {
        bytes: MAX_IMAGE_BYTES,
        message: `That image is over ${MAX_IMAGE_BYTES / 1e6} MB. Save a smaller copy.`,
      },
      run({ body }) {
        keep({ images: { ...store.value.images, [role]: imageFiles.add(role, body) } });
        return { path: pathOf(role) };
      },
    });
  }
  parts.route({
    path: '/files/look/*',
    run({ rest }) {
      if (!Object.values(store.value.images).includes(rest) || !imageFiles.has(rest))
        throw new Refusal(404, 'There is no such image.');
      return new FileReply(imageFiles.read(rest), `image/${rest.split('.').at(-1)}`);
    },
  });

  parts.supplies.tellViewers = () => store.value.tellViewers;
  parts.sections.push(lookSection(imageFiles, () => store.value, keep));
  watchRenderer(parts);
  publish();
};
