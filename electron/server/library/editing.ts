import * as z from 'zod';
import { freeName, type Pack } from '../../../media/library/pack.ts';
import { withCorrection } from '../../../media/library/places.ts';
import { knownItemSchema, tidy, tidyItem, whyUnplayable } from '../../../media/library/tidy.ts';
import { titleOf } from '../../../show/games/material.ts';
import type { Selection } from '../../../show/wire/library.ts';
import { itemKey } from '../../../show/wire/material.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { Parts } from '../parts.ts';
import type { Library } from './library.ts';
import { newPackId } from './pack-files.ts';
import { newSeed, selectionFields } from './selection.ts';

export const packName = z
  .string()
  .transform(tidy)
  .pipe(z.string().min(1, 'a pack needs a name').max(80, "a pack's name can be 80 characters at most"));

export const withPack = (own: readonly Pack[], pack: Pack): Pack[] =>
  own.map((old) => (old.id === pack.id ? pack : old));

const pack = z.string();
const place = { at: z.int().min(0), key: z.string().optional() };

export function serveEditing(parts: Parts<'command'>, library: Library): void {
  /** `key` guards against a list that another window has changed meanwhile. */
  function itemAt({ items }: Pack, at: number, key?: string) {
    const item = items[at];
    if (item && (key === undefined || key === itemKey(item))) return item;
    throw new Refusal(409, 'That item has been changed or moved. Find it again in the list.');
  }

  parts.command('add-pack', {
    fields: z.object({ name: packName, copyOf: pack.optional() }),
    async run({ name, copyOf }) {
      const id = newPackId();
      await library.change(({ own }) => {
        const items = copyOf === undefined ? [] : library.pack(copyOf).items;
        return {
          label: `adding ${name}`,
          own: [...own, { id, name: freeName(name, library.packs), origin: 'own', items }],
        };
      });
      return { pack: id };
    },
  });

  parts.command('rename-pack', {
    fields: z.object({ pack, name: packName }),
    run: ({ pack, name }) =>
      library.change(({ own }) => {
        const old = library.ownPack(pack);
        const free = freeName(
          name,
          library.packs.filter((other) => other !== old),
        );
        return { label: `renaming ${old.name}`, own: withPack(own, { ...old, name: free }) };
      }),
  });

  parts.command('delete-pack', {
    fields: z.object({ pack }),
    run: ({ pack }) =>
      library.change(({ own, selection }) => ({
        label: `deleting ${library.ownPack(pack).name}`,
        own: own.filter(({ id }) => id !== pack),
        selection: { ...selection, packs: selection.packs.filter((id) => id !== pack) },
      })),
  });

  parts.command('save-item', {
    fields: z.object({ pack, item: knownItemSchema, ...place, at: place.at.optional() }),
    run: ({ pack, at, key, item: typed }) =>
      library.change(({ own, selection }) => {
        const item = tidyItem(typed);
        const fault = whyUnplayable(item);
        if (fault) throw new Refusal(400, fault);
        const old = library.ownPack(pack);
        if (at === undefined) {
          return {
            label: `adding ${titleOf(item)}`,
            own: withPack(own, { ...old, items: [...old.items, item] }),
          };
        }
        itemAt(old, at, key);
        return {
          label: `the change to ${titleOf(item)}`,
          own: withPack(own, { ...old, items: old.items.with(at, item) }),
          selection: withCorrection(selection, library.packs, { pack: old, at, item }),
        };
      }),
  });

  parts.command('delete-item', {
    fields: z.object({ pack, ...place }),
    run: ({ pack, at, key }) =>
      library.change(({ own }) => {
        const old = library.ownPack(pack);
        const label = `deleting ${titleOf(itemAt(old, at, key))}`;
        return { label, own: withPack(own, { ...old, items: old.items.toSpliced(at, 1) }) };
      }),
  });

  parts.command('undo-words', { run: () => library.undo() });
}

export function serveSelection(parts: Parts<'command'>, library: Library): void {
  const choose = (label: string, change: Partial<Selection>) =>
    library.change(({ selection }) => {
      if (library.launched.length) {
        throw new Refusal(
          409,
          'This show plays the files given with --pack, in their order. Start without it to choose.',
        );
      }
      // A chosen pack whose file is lost has no box to untick, so it must not bar every other choice.
      const lost = selection.packs.filter((id) => !library.packs.some((pack) => pack.id === id));
      const packs = change.packs?.filter((id) => !lost.includes(id)).map((id) => library.pack(id).id);
      return { label, selection: { ...selection, ...change, packs: packs ?? selection.packs } };
    });

  parts.command('choose-words', {
    fields: z.object(selectionFields).partial(),
    run: (change) =>
      choose(change.running ? 'the change to the running order' : 'the change to what is drawn on', change),
  });
  parts.command('shuffle-words', { run: () => choose('the shuffle', { seed: newSeed() }) });
}
