import { packToText } from '../../../media/library/pack.ts';
import type { Parts } from '../parts.ts';
import type { Library } from './library.ts';
import { formatOf, sheetReply } from './sheet-reply.ts';
import type { RunJob } from './worker.ts';

export function serveExporting(parts: Parts<'route'>, library: Library, runJob: RunJob): void {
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
