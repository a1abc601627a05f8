import * as z from 'zod';
import { PICTURE_SCREENS } from '../../../show/wire/displays.ts';
import { IMAGE_ROLES, type ImageRole } from '../../../show/wire/look.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { FileReply, type Parts } from '../parts.ts';
import type { ShowFileSection } from '../show-file/section.ts';
import type { Store } from '../storage/store.ts';
import { relayChimes } from './chimes.ts';
import { DAMAGED_IMAGE, MAX_IMAGE_BYTES } from './image.ts';
import { ImageFiles } from './image-files.ts';
import { watchRenderer } from './renderer-check.ts';
import { imageNames, type StoredLook, settingsSchema, withImage } from './settings.ts';
import { lookSection } from './show-file-section.ts';

export async function lookService(
  parts: Parts<
    | 'check'
    | 'clearNotice'
    | 'clients'
    | 'command'
    | 'data'
    | 'events'
    | 'feed'
    | 'notify'
    | 'options'
    | 'refresh'
    | 'route'
  >,
  store: Store<StoredLook>,
): Promise<ShowFileSection> {
  const imageFiles = new ImageFiles(parts.data, parts.options.distDir);
  // Not stored: a show must never open on a black screen.
  const overrides = { blackout: false, testCard: false };
  let { tellViewers } = store.value;

  function pathOf(role: ImageRole): string | null {
    const name = store.value.images[role];
    const fault = name && imageFiles.faultOf(name);
    if (fault)
      parts.notify(
        `look-${role}`,
        'warning',
        `The ${role} image is ${fault}. Choose it again on the Look page.`,
      );
    else parts.clearNotice(`look-${role}`);
    return name && !fault ? `/files/look/${name}` : null;
  }

  const earlierOf = (role: ImageRole) =>
    (store.value.earlier[role] ?? [])
      .filter((name) => !imageFiles.faultOf(name))
      .map((name) => ({ name, path: `/files/look/${name}` }));

  function publish(): void {
    const images = { logo: pathOf('logo'), background: pathOf('background') };
    const { earlier: _, ...settings } = store.value;
    parts.feed('look', { ...settings, ...overrides, images }, PICTURE_SCREENS);
    parts.events.emit('overrides', { ...overrides });
    parts.feed('earlier-images', { logo: earlierOf('logo'), background: earlierOf('background') });
    if (tellViewers === store.value.tellViewers) return;
    ({ tellViewers } = store.value);
    parts.refresh();
  }

  function keep(change: Partial<StoredLook>): void {
    store.set({ ...store.value, ...change });
    publish();
  }

  parts.command('look', { fields: settingsSchema.partial(), run: keep });
  parts.command('remove-image', {
    fields: z.object({ image: z.enum(IMAGE_ROLES) }),
    run: ({ image }) => keep(withImage(store.value, image, undefined)),
  });
  parts.command('use-image', {
    fields: z.object({ image: z.enum(IMAGE_ROLES), name: z.string() }),
    async run({ image, name }) {
      const isKept = () => store.value.earlier[image]?.includes(name);
      const whole = isKept() && (await imageFiles.read(name));
      if (!whole || !isKept())
        throw new Refusal(409, `That ${image} is no longer kept. Choose its file again.`);
      keep(withImage(store.value, image, name));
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
      async run({ body }) {
        const image = await imageFiles.check(role, body);
        if (!image.whole) throw new Refusal(400, DAMAGED_IMAGE);
        await parts.data.change('The image could not be saved', async (batch) => {
          await imageFiles.add(batch, image);
          batch.set(store, (look) => withImage(look, role, image.name));
          batch.after(publish);
        });
        return { path: pathOf(role) };
      },
    });
  }
  parts.route({
    path: '/files/look/*',
    forGuests: () => (store.value.images.logo ? `/files/look/${store.value.images.logo}` : null),
    async run({ rest }) {
      const kept = imageNames(store.value).includes(rest);
      const bytes = kept && (await imageFiles.read(rest));
      if (bytes) return new FileReply(bytes, `image/${rest.split('.').at(-1)}`);
      if (kept) publish();
      throw new Refusal(404, 'There is no such image.');
    },
  });

  watchRenderer(parts);
  relayChimes(parts);
  // Reading an image finds out whether it is damaged.
  for (const name of Object.values(store.value.images)) await imageFiles.read(name);
  publish();
  return lookSection(store, imageFiles, publish);
}
