import * as z from 'zod';
import { LIMITS, type Production } from '../../../show/wire/production.ts';

export const FILES_ROUTE = '/files/production/';

const tidy = (text: string) =>
  text
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

/** Word and PowerPoint end a line with a vertical tab. */
const tidyLines = (text: string) =>
  text
    .split(/[\n\r\v\f\u2028\u2029]/)
    .map(tidy)
    .filter(Boolean)
    .join('\n');

const line = (most: number) => z.string().overwrite(tidy).max(most);
const between = ({ least, most }: { least: number; most: number }) => z.int().min(least).max(most);

export const name = line(LIMITS.name);
export const givenName = name.min(1, 'a name cannot be empty');
export const id = z.string().regex(/^[\w-]{1,40}$/, 'is not an id');
const heading = line(LIMITS.heading).default('');
const text = z
  .string()
  .overwrite(tidyLines)
  .max(LIMITS.text)
  .refine((all) => all.split('\n').length <= LIMITS.textLines, `must be at most ${LIMITS.textLines} lines`)
  .default('');

const mediaPath = (types: string) =>
  z
    .string()
    .regex(new RegExp(`^${FILES_ROUTE}[0-9a-f]{16}\\.(${types})$`), 'is not a file that was uploaded')
    .nullable()
    .default(null);
const picturePath = mediaPath('png|jpeg|webp');

/** A slide that is stored with no name goes by its heading or its kind. */
const slideOf = <K extends string, Shape extends z.ZodRawShape>(kind: K, shape: Shape) =>
  z.object({ id, name: name.default(''), kind: z.literal(kind), ...shape });

export const slideSchema = z.discriminatedUnion(
  'kind',
  [
    slideOf('text', { heading, text }),
    slideOf('picture', { picture: picturePath, caption: line(LIMITS.caption).default('') }),
    slideOf('video', {
      video: mediaPath('mp4|webm'),
      seconds: z
        .number()
        .min(0)
        .max(LIMITS.videoMinutes * 60)
        .default(0),
      repeat: z.boolean().default(false),
    }),
    slideOf('interval', { heading, text, minutes: between(LIMITS.minutes).default(10) }),
    slideOf('walk-in', {
      slides: z.array(id).max(LIMITS.slides).default([]),
      seconds: between(LIMITS.seconds).default(8),
    }),
    slideOf('sponsors', { heading }),
  ],
  { error: 'must be one of text, picture, video, interval, walk-in, sponsors' },
);

export const sponsorSchema = z.object({
  id,
  name: givenName,
  logo: picturePath,
  presents: z.array(id).max(40).default([]),
});
export const prizeSchema = z.object({ name: givenName, picture: picturePath });
export const profileSchema = z.object({
  name: givenName,
  line: line(LIMITS.line).default(''),
  photo: picturePath,
});
export const creditsSchema = z.object({ host: name, client: name, date: name });

const atMost = (count: number, things: string) =>
  [count, `A show can have up to ${count} ${things}. Remove one first.`] as const;

export const productionSchema: z.ZodType<Production> = z.object({
  credits: creditsSchema,
  slides: z.array(slideSchema).max(...atMost(LIMITS.slides, 'slides')),
  sponsors: z.array(sponsorSchema).max(...atMost(LIMITS.sponsors, 'sponsors')),
  prizes: z.record(id, prizeSchema),
  profiles: z.array(profileSchema).max(...atMost(LIMITS.profiles, "players' introductions")),
});
