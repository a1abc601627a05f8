import { randomBytes } from 'node:crypto';
import * as z from 'zod';
import { type Selection, STARTER_PACK } from '../../../show/wire/library.ts';
import { DIFFICULTIES } from '../../../show/wire/material.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { ServerParts } from '../parts.ts';
import type { Library } from './library.ts';

export const SELECTION_VERSION = 1;

const fields = {
  packs: z.array(z.string()),
  themes: z.array(z.string()),
  difficulties: z.array(z.enum(DIFFICULTIES)),
  order: z.enum(['shuffled', 'written', 'fixed']),
  running: z.array(z.string()).max(500, 'a running order holds 500 items at most'),
};

export const newSeed = (): string => randomBytes(6).toString('hex');

export const selectionSchema: z.ZodType<Selection> = z.object({
  packs: fields.packs.catch([STARTER_PACK]),
  themes: fields.themes.catch([]),
  difficulties: fields.difficulties.catch([]),
  order: fields.order.catch('shuffled'),
  running: fields.running.catch([]),
  seed: z.string().catch(''),
});

export function serveSelection(parts: ServerParts, library: Library): void {
  const choose = (label: string, change: Partial<Selection>) =>
    library.change(({ selection }) => {
      if (library.launched.length) {
        throw new Refusal(
          409,
          'This show plays the files given with --pack, in their order. Start without it to choose.',
        );
      }
      for (const id of change.packs ?? []) library.pack(id);
      return { label, selection: { ...selection, ...change } };
    });

  parts.command('choose-words', {
    fields: z.object(fields).partial(),
    run: (change) =>
      choose(change.running ? 'the change to the running order' : 'the change to what is drawn on', change),
  });
  parts.command('shuffle-words', { run: () => choose('the shuffle', { seed: newSeed() }) });
}
