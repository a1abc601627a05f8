import { randomBytes } from 'node:crypto';
import * as z from 'zod';
import { type Selection, STARTER_PACK } from '../../../show/wire/library.ts';
import { DIFFICULTIES } from '../../../show/wire/material.ts';
import type { StoreSpec } from '../storage/store.ts';

export const selectionFields = {
  packs: z.array(z.string()),
  themes: z.array(z.string()),
  difficulties: z.array(z.enum(DIFFICULTIES)),
  order: z.enum(['shuffled', 'written', 'fixed']),
  running: z.array(z.string()).max(500, 'a running order holds 500 items at most'),
};

export const newSeed = (): string => randomBytes(6).toString('hex');

const schema: z.ZodType<Selection> = z.object({
  packs: selectionFields.packs.catch([STARTER_PACK]),
  themes: selectionFields.themes.catch([]),
  difficulties: selectionFields.difficulties.catch([]),
  order: selectionFields.order.catch('shuffled'),
  running: selectionFields.running.catch([]),
  first: z.array(z.string()).optional().catch(undefined),
  seed: z.string().catch(''),
  places: z.record(z.string(), z.string()).optional().catch(undefined),
});

/** What the host has chosen to draw on, and in what order. */
export const SELECTION_STORE: StoreSpec<Selection> = { migrations: [], schema, initial: schema.parse({}) };
