import * as z from 'zod';
import { firstAmong, keysOf, playingFirst } from '../../../media/library/first.ts';
import { freeName, type Pack } from '../../../media/library/pack.ts';
import { withCorrections } from '../../../media/library/places.ts';
import { knownItemSchema, tidy, tidyItem, whyUnplayable } from '../../../media/library/tidy.ts';
import { titleOf } from '../../../show/games/material.ts';
import type { Selection } from '../../../show/wire/library.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { languageField } from '../language/languages.ts';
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
  /** Items written one after another are played in that order. */
  const written = new Set<string>();

  /** `key` guards against a list that another window has changed meanwhile. */
  function itemAt({ items }: Pack, at: number, key?: string) {
    const item = items[at];
    if (item && (key === undefined || keysOf(item).includes(key))) return item;
    throw new Refusal(409, 'That item has been changed or moved. Find it again in the list.');
  }

  parts.command('add-pack', {
    fields: z.object({ name: packName, copyOf: pack.optional() }),
    async run({ name, copyOf }) {
      const id = newPackId();
      await library.change(({ own }) => {
        const { items = [], language } = copyOf === undefined ? {} : library.pack(copyOf);
        return {
          label: `adding ${name}`,
          own: [...own, { id, name: freeName(name, library.packs), origin: 'own', language, items }],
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

  parts.command('pack-language', {
    fields: z.object({ pack, language: languageField.nullable() }),
    run: ({ pack, language }) =>
      library.change(({ own }) => {
        const old = library.ownPack(pack);
        return {
          label: `the change of language in ${old.name}`,
          own: withPack(own, { ...old, language: language ?? undefined }),
        };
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
    fields: z.object({
      pack,
      item: knownItemSchema,
      ...place,
      at: place.at.optional(),
      play: z.enum(['next', 'later']).default('next'),
    }),
    run: ({ pack, at, key, item: typed, play }) =>
      library.change(async ({ own, selection }) => {
        const old = library.ownPack(pack);
        const item = tidyItem({ ...typed, language: library.languageOf(old) });
        const fault = whyUnplayable(item);
        if (fault) throw new Refusal(400, fault);
        if (at === undefined) {
          for (const each of keysOf(item)) written.add(each);
          return {
            label: `adding ${titleOf(item)}`,
            own: withPack(own, { ...old, items: [...old.items, item] }),
            selection: play === 'next' ? playingFirst(selection, [item], written) : selection,
          };
        }
        const was = itemAt(old, at, key);
        return {
          label: `the change to ${titleOf(item)}`,
          own: withPack(own, { ...old, items: old.items.with(at, item) }),
          selection: await withCorrections(selection, library.packs, old, [{ was, now: item }]),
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
    library.change(async ({ selection }) => {
      if (library.launched.length) {
        throw new Refusal(
          409,
          'This show plays the files given with --pack, in their order. Start without it to choose.',
        );
      }
      // A chosen pack whose file is lost has no box to untick, so it must not bar every other choice.
      const lost = selection.packs.filter((id) => !library.packs.some((pack) => pack.id === id));
      const packs = change.packs?.filter((id) => !lost.includes(id)).map((id) => library.pack(id));
      // To choose an order or a filter is to say what plays next.
      const overrules = change.order ?? change.seed ?? change.themes ?? change.difficulties ?? change.first;
      const first = overrules ? undefined : packs ? await firstAmong(selection, packs) : selection.first;
      return {
        label,
        selection: { ...selection, ...change, first, packs: packs?.map(({ id }) => id) ?? selection.packs },
      };
    });

  parts.command('choose-words', {
    fields: z.object({ ...selectionFields, first: z.tuple([]) }).partial(),
    run: (change) =>
      choose(change.running ? 'the change to the running order' : 'the change to what is drawn on', change),
  });
  parts.command('shuffle-words', { run: () => choose('the shuffle', { seed: newSeed() }) });
}
