import * as z from 'zod';
import type { CrowdSettings } from '../../../show/wire/crowd.ts';
import type { StoreSpec } from '../storage/store.ts';

/** The limits are Wi-Fi's own. An empty password is an open network. */
export const wifiSchema = z.object({
  name: z.string().min(1, 'a network needs a name').max(32),
  password: z.string().max(63).default(''),
});

const schema = z.object({
  on: z.boolean().catch(false),
  doorOpen: z.boolean().catch(true),
  generatedNames: z.boolean().catch(false),
  topTen: z.boolean().catch(true),
  wifi: wifiSchema.nullable().catch(null),
});

export const CROWD_STORE: StoreSpec<CrowdSettings> = { migrations: [], schema, initial: schema.parse({}) };
