import * as z from 'zod';
import type { DisplayIdentity } from '../../../show/wire/displays.ts';
import type { StoreSpec } from '../storage/store.ts';
import type { SavedRoles } from './protocol.ts';

const identity = z.object({
  id: z.number(),
  label: z.string(),
  internal: z.boolean(),
  bounds: z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() }),
});
const role = identity.nullish().catch(undefined);

export const ROLES_STORE: StoreSpec<SavedRoles> = {
  migrations: [],
  schema: z.object({ host: role, stage: role, givers: role, house: role }),
  initial: {},
};

export const identityOf = (display: DisplayIdentity): DisplayIdentity => identity.parse(display);
