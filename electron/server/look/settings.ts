import * as z from 'zod';
import {
  COLOUR_ROLES,
  DEFAULT_SETTINGS,
  IMAGE_ROLES,
  type ImageRole,
  LOGO_BACKINGS,
  LOGO_SIZES,
  MAX_TITLE,
  STREAM_MODES,
  THEME_NAMES,
} from '../../../show/wire/look.ts';
import { displace } from '../storage/earlier.ts';
import type { StoreSpec } from '../storage/store.ts';

const colour = z.string().regex(/^#[0-9a-f]{6}$/i, 'a colour is written like #ffc53d');

const LOGO_SIZE = `a logo's size is a whole number from ${LOGO_SIZES.min} to ${LOGO_SIZES.max}`;

export const settingsSchema = z.object({
  theme: z.enum(THEME_NAMES),
  title: z
    .string()
    .trim()
    .min(1, 'the show needs a title')
    .max(MAX_TITLE, `a title has at most ${MAX_TITLE} characters`),
  logoBeside: z.boolean(),
  logoSize: z.int(LOGO_SIZE).min(LOGO_SIZES.min, LOGO_SIZE).max(LOGO_SIZES.max, LOGO_SIZE),
  logoBacking: z.enum(LOGO_BACKINGS),
  colours: z.partialRecord(z.enum(COLOUR_ROLES), colour),
  reducedMotion: z.boolean(),
  stream: z.enum(STREAM_MODES),
  keyColour: colour,
  tellViewers: z.boolean(),
});

const { shape } = settingsSchema;

/** A show file from before the logo had settings lacks them. */
export const packedSchema = settingsSchema.extend({
  logoBeside: shape.logoBeside.default(DEFAULT_SETTINGS.logoBeside),
  logoSize: shape.logoSize.default(DEFAULT_SETTINGS.logoSize),
  logoBacking: shape.logoBacking.default(DEFAULT_SETTINGS.logoBacking),
});

const imageName = z.string().regex(/^[a-z]+-[0-9a-f]+\.[a-z]+$/);

/** Each setting that cannot be read falls back by itself. `images` and `earlier` hold file names in the look's folder. */
const storedSchema = z.object({
  theme: shape.theme.catch(DEFAULT_SETTINGS.theme),
  title: shape.title.catch(DEFAULT_SETTINGS.title),
  logoBeside: shape.logoBeside.catch(DEFAULT_SETTINGS.logoBeside),
  logoSize: shape.logoSize.catch(DEFAULT_SETTINGS.logoSize),
  logoBacking: shape.logoBacking.catch(DEFAULT_SETTINGS.logoBacking),
  colours: shape.colours.catch({}),
  reducedMotion: shape.reducedMotion.catch(DEFAULT_SETTINGS.reducedMotion),
  stream: shape.stream.catch(DEFAULT_SETTINGS.stream),
  keyColour: shape.keyColour.catch(DEFAULT_SETTINGS.keyColour),
  tellViewers: shape.tellViewers.catch(DEFAULT_SETTINGS.tellViewers),
  images: z.partialRecord(z.enum(IMAGE_ROLES), imageName).catch({}),
  earlier: z.partialRecord(z.enum(IMAGE_ROLES), z.array(imageName)).catch({}),
});
export type StoredLook = z.infer<typeof storedSchema>;

export const imageFile = (name: string) => `look/${name}`;

export const imageNames = ({ images, earlier }: StoredLook): string[] => [
  ...Object.values(images),
  ...Object.values(earlier).flat(),
];

export function withImage(look: StoredLook, role: ImageRole, name: string | undefined): StoredLook {
  const { inUse, earlier } = displace({ inUse: look.images, earlier: look.earlier }, role, name, String);
  return { ...look, images: inUse, earlier };
}

export const LOOK_STORE: StoreSpec<StoredLook> = {
  migrations: [],
  schema: storedSchema,
  initial: { ...DEFAULT_SETTINGS, images: {}, earlier: {} },
  files: (look) => imageNames(look).map(imageFile),
};
