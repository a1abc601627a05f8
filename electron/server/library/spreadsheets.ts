import * as z from 'zod';
import type { SheetFormat } from '../../../media/library/export.ts';
import { freeName, packFromText, packToText } from '../../../media/library/pack.ts';
import {
  describeProblem,
  type ImportPreview,
  type Selection,
  WORD_FILE_BYTES,
  WORD_FILE_TOO_BIG,
} from '../../../show/wire/library.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { FileReply, type Parts } from '../parts.ts';
import { packName, withPack } from './editing.ts';
import type { Library } from './library.ts';
import { newPackId } from './pack-files.ts';
import { PreviewSlot } from './previews.ts';
import type { RunJob } from './worker.ts';

const importFields = z.object({
  preview: z.string(),
  /** The new pack's name, unless the rows go `into` an existing one. */
  name: packName.default('Imported words'),
  into: z.string().optional(),
  skipErrors: z.boolean().default(false),
  play: z.enum(['only', 'too', 'later']).default('too'),
});

export function serveSpreadsheets(parts: Parts<'command' | 'route'>, library: Library, runJob: RunJob): void {
  const previews = new PreviewSlot<{ text: string; preview: Omit<ImportPreview, 'id'> }>();

  parts.route({
    path: '/api/library/preview',
    method: 'POST',
    limit: { bytes: WORD_FILE_BYTES, message: WORD_FILE_TOO_BIG },
    async run({ body, query }): Promise<ImportPreview> {
      const name = query.get('name') || 'Pasted cells';
      const { id, value } = await previews.hold(() => runJob('read', { bytes: body, name }));
      return { ...value.preview, id };
    },
  });

  parts.command('import-words', {
    fields: importFields,
    async run({ preview, name, into, skipErrors, play }) {
      const id = into ?? newPackId();
      await library.change(async ({ own, selection }) => {
        const { text, preview: found } = previews.get(preview);
        const error = found.problems.find(({ level }) => level === 'error');
        const { items } = await packFromText(text);
        if (error && !(skipErrors && items.length))
          throw new Refusal(409, `Nothing was imported: ${describeProblem(error)}`);
        const old = into === undefined ? undefined : library.ownPack(into);
        return {
          label: `the import of ${old?.name ?? name}`,
          own: old
            ? withPack(own, { ...old, items: old.items.concat(items) })
            : [...own, { id, name: freeName(name, library.packs), origin: 'own', items }],
          selection: playing(selection, id, play),
        };
      });
      previews.clear();
      return { pack: id };
    },
  });

  parts.route({
    path: '/api/library/export',
    async run({ query }) {
      const [pack, format] = [library.pack(query.get('pack') ?? ''), formatOf(query)];
      return sheetReply(await runJob('export', { text: await packToText(pack), format }), 'words', format);
    },
  });

  parts.route({
    path: '/api/library/template',
    run: async ({ query }) =>
      sheetReply(await runJob('template', formatOf(query)), 'template', formatOf(query)),
  });
}

function playing(selection: Selection, id: string, play: z.infer<typeof importFields>['play']): Selection {
  if (play === 'only') return { ...selection, packs: [id], themes: [], difficulties: [], order: 'written' };
  return play === 'too' ? { ...selection, packs: [...new Set([...selection.packs, id])] } : selection;
}

function formatOf(query: URLSearchParams): SheetFormat {
  const format = query.get('format') ?? 'csv';
  if (format === 'csv' || format === 'xlsx') return format;
  throw new Refusal(400, 'The format must be csv or xlsx.');
}

async function sheetReply(bytes: Uint8Array, name: string, format: SheetFormat): Promise<FileReply> {
  const { CSV_TYPE, XLSX_TYPE } = await import('../../../media/library/write-table.ts');
  return new FileReply(bytes, format === 'csv' ? CSV_TYPE : XLSX_TYPE, `watchword-${name}.${format}`);
}
