import * as z from 'zod';
import { KINDS } from '../../../show/games/material.ts';
import { COLUMN_ROLES, type SheetLayout } from '../../../show/wire/sheet-layout.ts';
import { MAX_COLUMNS, MAX_SHEETS } from '../sheets/sheet.ts';

const layout: z.ZodType<SheetLayout> = z.object({
  holds: z.enum([...KINDS, 'list', 'mixed', 'nothing']),
  header: z.int().min(1).nullable(),
  columns: z.array(z.enum(COLUMN_ROLES)).max(MAX_COLUMNS),
});

/** One for each sheet, or null to have it guessed. */
export const sheetLayoutsSchema = z.array(layout.nullable()).max(MAX_SHEETS);
