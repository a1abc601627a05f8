import * as z from 'zod';
import type { Store, StoreSpec } from '../storage/store.ts';

const schema = z.object({ typedPlay: z.boolean().catch(false), noHost: z.boolean().catch(false) });
type Switches = z.infer<typeof schema>;

export type HostingStore = Store<Switches>;

/** How the game is run: whether phones offer typing, and whether there is a host. */
export const HOSTING_STORE: StoreSpec<Switches> = { migrations: [], schema, initial: schema.parse({}) };
