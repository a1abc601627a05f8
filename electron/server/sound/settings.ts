import * as z from 'zod';
import { REPLACEABLE } from '../../../media/audio/catalogue.ts';
import type { Levels, Replacement, SoundName } from '../../../show/wire/sound.ts';
import { displace } from '../storage/earlier.ts';
import type { StoreSpec } from '../storage/store.ts';

const fader = z.number().min(0).max(100);
export const levelsSchema = z.object({
  music: fader,
  effects: fader,
  ducking: z.boolean(),
  muted: z.boolean(),
});

const ownFileSchema = z.object({
  fileName: z.string(),
  seconds: z.number().positive(),
  digest: z.string().regex(/^[0-9a-f]{64}$/),
});
export type OwnFile = Omit<Replacement, 'fault'>;

export interface StoredSound {
  levels: Levels;
  output: string | null;
  files: Partial<Record<SoundName, OwnFile>>;
  earlier: Partial<Record<SoundName, OwnFile[]>>;
}

const initial: StoredSound = {
  levels: { music: 100, effects: 100, ducking: true, muted: false },
  output: null,
  files: {},
  earlier: {},
};

export const soundFile = (name: string, { digest }: OwnFile) => `sounds/${name}-${digest.slice(0, 12)}.wav`;

export function withSound(sound: StoredSound, name: SoundName, own: OwnFile | undefined): StoredSound {
  const slots = { inUse: sound.files, earlier: sound.earlier };
  const { inUse, earlier } = displace(slots, name, own, ({ digest }) => digest);
  return { ...sound, files: inUse, earlier };
}

export const SOUND_STORE: StoreSpec<StoredSound> = {
  migrations: [],
  initial,
  schema: z.object({
    levels: levelsSchema.catch(initial.levels),
    output: z.string().nullable().catch(null),
    files: z.partialRecord(z.enum(REPLACEABLE), ownFileSchema.optional().catch(undefined)).catch({}),
    earlier: z.partialRecord(z.enum(REPLACEABLE), z.array(ownFileSchema)).catch({}),
  }),
  files: ({ files, earlier }) =>
    REPLACEABLE.flatMap((name) =>
      [files[name], ...(earlier[name] ?? [])].flatMap((own) => (own ? soundFile(name, own) : [])),
    ),
};
