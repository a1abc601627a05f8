import * as z from 'zod';
import { type MediaPath, NO_PRODUCTION, type Production } from '../../../show/wire/production.ts';
import type { StoreSpec } from '../storage/store.ts';
import {
  creditsSchema,
  FILES_ROUTE,
  id,
  prizeSchema,
  productionSchema,
  profileSchema,
  slideSchema,
  sponsorSchema,
} from './schema.ts';

/** Something that was removed or replaced, and can be brought back. */
export interface Earlier {
  id: string;
  label: string;
  /** Only the one thing, unless it is `whole`. */
  part: Production;
  whole: boolean;
  /** Its place in its list. */
  at: number;
}

export interface StoredMaterial {
  production: Production;
  earlier: Earlier[];
}

/** A file is named by its content, so a page never shows a stale one. */
export const pathFor = (digest: string, type: string): MediaPath =>
  `${FILES_ROUTE}${digest.slice(0, 16)}.${type}`;
export const isVideo = (path: MediaPath) => /\.(mp4|webm)$/.test(path);
export const fileNameOf = (path: MediaPath) => path.slice(FILES_ROUTE.length);
export const storedFile = (path: MediaPath) => `production/${fileNameOf(path)}`;

/** The same material with each of its files changed. `owner` is how the host is told of the file. */
export function mapFiles(
  production: Production,
  change: (path: MediaPath, owner: string) => MediaPath | null,
): Production {
  const file = (path: MediaPath | null, owner: string) => path && change(path, owner);
  return {
    credits: production.credits,
    slides: production.slides.map((slide) => {
      if (slide.kind === 'picture')
        return { ...slide, picture: file(slide.picture, `The picture "${slide.name}"`) };
      return slide.kind === 'video'
        ? { ...slide, video: file(slide.video, `The video "${slide.name}"`) }
        : slide;
    }),
    sponsors: production.sponsors.map((each) => ({
      ...each,
      logo: file(each.logo, `The logo of ${each.name}`),
    })),
    prizes: Object.fromEntries(
      Object.entries(production.prizes).map(([win, prize]) => [
        win,
        prize && { ...prize, picture: file(prize.picture, `The picture of "${prize.name}"`) },
      ]),
    ),
    profiles: production.profiles.map((each) => ({
      ...each,
      photo: file(each.photo, `The photo of ${each.name}`),
    })),
  };
}

/** Each file once, with an owner. */
export function filesOf(production: Production): Map<MediaPath, string> {
  const files = new Map<MediaPath, string>();
  mapFiles(production, (path, owner) => {
    files.set(path, owner);
    return path;
  });
  return files;
}

export const keptFiles = ({ production, earlier }: StoredMaterial): MediaPath[] =>
  [production, ...earlier.map(({ part }) => part)].flatMap((each) => [...filesOf(each).keys()]);

/** An entry that cannot be read is lost by itself. */
const readable = <T>(entry: z.ZodType<T>) =>
  z
    .array(entry.nullable().catch(null))
    .transform((entries) => entries.filter((each) => each !== null))
    .catch([]);

export const MATERIAL_STORE: StoreSpec<StoredMaterial> = {
  migrations: [],
  initial: { production: NO_PRODUCTION, earlier: [] },
  schema: z.object({
    production: z.object({
      credits: creditsSchema.catch(NO_PRODUCTION.credits),
      slides: readable(slideSchema),
      sponsors: readable(sponsorSchema),
      prizes: z.record(id, prizeSchema.optional().catch(undefined)).catch({}),
      profiles: readable(profileSchema),
    }),
    earlier: readable(
      z.object({ id, label: z.string(), part: productionSchema, whole: z.boolean(), at: z.int() }),
    ),
  }),
  files: (stored) => keptFiles(stored).map(storedFile),
};
