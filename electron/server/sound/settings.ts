import * as z from 'zod';
import { REPLACEABLE } from '../../../media/audio/catalogue.ts';
import type { Levels, Replacement, SoundName } from '../../../show/wire/sound.ts';
import type { ServerParts } from '../parts.ts';
import { type Changeable, changeable } from '../storage/changeable.ts';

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

interface Saved {
  levels: Levels;
  output: string | null;
  files: Partial<Record<SoundName, OwnFile>>;
}

export type Settings = Changeable<Saved>;

const initial: Saved = {
  levels: { music: 100, effects: 100, ducking: true, muted: false },
  output: null,
  files: {},
};

export function openSettings(parts: ServerParts, changed: () => void): Settings {
  const store = parts.store<Saved>('sound', {
    version: 1,
    initial,
    schema: z.object({
      levels: levelsSchema.catch(initial.levels),
      output: z.string().nullable().catch(null),
      files: z.partialRecord(z.enum(REPLACEABLE), ownFileSchema.optional().catch(undefined)).catch({}),
    }),
  });
  return changeable(store, changed);
}
