import * as z from 'zod';
import type { Kind } from './material.ts';

/** An item's words, by `wordKey`. They are kept because the item may be edited or deleted. */
const usedSchema = z.object({
  kind: z.string<Kind>(),
  words: z.array(z.string()),
  spares: z.array(z.string()),
});
export type Used = z.infer<typeof usedSchema>;

/** When the latest game started, and what its night has used, by `itemKey`. */
export const tonightSchema = z.object({ startedAt: z.number(), used: z.record(z.string(), usedSchema) });
export type Tonight = z.infer<typeof tonightSchema>;
