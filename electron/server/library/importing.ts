import * as z from 'zod';
import { compare } from '../../../media/library/compare.ts';
import { playingFirst } from '../../../media/library/first.ts';
import { sheetLayoutsSchema } from '../../../media/library/layout/layout-schema.ts';
import { freeName, type Pack, packFromText } from '../../../media/library/pack.ts';
import { withCorrections } from '../../../media/library/places.ts';
import type { PreviewedFile } from '../../../media/library/preview-file.ts';
import {
  describeProblem,
  type ImportPreview,
  PASTED,
  type Selection,
  WORD_FILE_BYTES,
  WORD_FILE_TOO_BIG,
} from '../../../show/wire/library.ts';
import type { Item } from '../../../show/wire/material.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { parseOrRefuse } from '../commands.ts';
import { languageField } from '../language/languages.ts';
import type { Parts } from '../parts.ts';
import { earlierPacks } from './earlier-packs.ts';
import { packName, withPack } from './editing.ts';
import type { Library } from './library.ts';
import { newPackId } from './pack-files.ts';
import { PreviewSlot } from './previews.ts';
import type { RunJob } from './worker.ts';

const readFields = z.object({ layouts: sheetLayoutsSchema.optional(), language: languageField.optional() });

const importFields = z.object({
  preview: z.string(),
  /** The new pack's name, unless the rows go `into` an existing one or `replace` its items. */
  name: packName.default('Imported words'),
  into: z.string().optional(),
  replace: z.string().optional(),
  skipErrors: z.boolean().default(false),
  play: z.enum(['only', 'shuffled', 'too', 'later']).default('too'),
});

export function serveImporting(parts: Parts<'command' | 'route'>, library: Library, runJob: RunJob): void {
  const previews = new PreviewSlot<PreviewedFile>();

  parts.route({
    path: '/api/library/preview',
    method: 'POST',
    limit: { bytes: WORD_FILE_BYTES, message: WORD_FILE_TOO_BIG },
    async run({ body, query }): Promise<ImportPreview> {
      const name = query.get('name') || PASTED;
      const file = {
        bytes: body,
        name,
        showLanguage: library.showLanguage(),
        build: query.get('build') === '1',
        ...readOptions(query),
      };
      const { id, value } = await previews.hold(() => runJob('read', file));
      const own = library.packs.filter(({ origin }) => origin === 'own');
      const earlier =
        own.length && value.preview.size
          ? await earlierPacks(own, name, (await packFromText(value.text)).items)
          : [];
      return { ...value.preview, earlier, id };
    },
  });

  parts.command('import-words', {
    fields: importFields,
    async run({ preview, name, into, replace, skipErrors, play }) {
      if (into !== undefined && replace !== undefined)
        throw new Refusal(400, 'Give into or replace, not both.');
      const id = into ?? replace ?? newPackId();
      await library.change(async ({ own, selection }) => {
        const { text, preview: found } = previews.get(preview);
        const error = found.problems.find(({ level }) => level === 'error');
        const { items, language } = await packFromText(text);
        if (error && !(skipErrors && items.length))
          throw new Refusal(409, `Nothing was imported: ${describeProblem(error)}`);
        if (!items.length) throw new Refusal(409, 'Nothing was imported: no words were read.');

        if (into === undefined && replace === undefined) {
          const pack: Pack = { id, name: freeName(name, library.packs), origin: 'own', language, items };
          return {
            label: `the import of ${name}`,
            own: [...own, pack],
            selection: playing(selection, pack, items, play),
          };
        }
        const old = library.ownPack(id);
        const pack = into
          ? { ...old, items: old.items.concat(items) }
          : { ...old, language: language ?? old.language, items };
        const changed = into ? [] : (await compare(old.items, items)).changed;
        const corrected = await withCorrections(selection, library.packs, old, changed);
        return {
          label: `the import of ${old.name}`,
          own: withPack(own, pack),
          selection: playing(corrected, pack, items, play),
        };
      });
      previews.clear();
      return { pack: id };
    },
  });
}

function readOptions(query: URLSearchParams) {
  let layouts: unknown;
  try {
    layouts = JSON.parse(query.get('layouts') ?? '[]');
  } catch {
    throw new Refusal(400, 'The layouts must be JSON.');
  }
  return parseOrRefuse(readFields, { layouts, language: query.get('language') || undefined });
}

/** `items` are those that have just arrived in the pack. */
function playing(
  selection: Selection,
  pack: Pack,
  items: readonly Item[],
  play: z.infer<typeof importFields>['play'],
): Selection {
  if (play === 'later') return selection;
  if (play === 'too')
    return playingFirst({ ...selection, packs: [...new Set([...selection.packs, pack.id])] }, items);
  const order = play === 'only' ? 'written' : 'shuffled';
  const alone: Selection = {
    ...selection,
    packs: [pack.id],
    themes: [],
    difficulties: [],
    order,
    first: undefined,
  };
  return items.length < pack.items.length ? playingFirst(alone, items) : alone;
}
