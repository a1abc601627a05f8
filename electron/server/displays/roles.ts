import * as z from 'zod';
import type { DisplayPrint } from '../../../show/wire/displays.ts';
import type { StoreSpec } from '../parts.ts';
import type { Remembered } from './messages.ts';

const print = z.object({
  id: z.number(),
  label: z.string(),
  internal: z.boolean(),
  bounds: z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() }),
});
const role = print.nullish().catch(undefined);

export const ROLES_STORE: StoreSpec<Remembered> = {
  version: 1,
  schema: z.object({ host: role, stage: role, givers: role }),
  initial: {},
};

export const printOf = (display: DisplayPrint): DisplayPrint => print.parse(display);
