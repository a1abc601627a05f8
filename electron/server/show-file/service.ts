import * as z from 'zod';
import type { Files, ShowFile } from '../../../media/library/show-file.ts';
import { booksSchema } from '../../../show/wire/commands.ts';
import { counted, type ShowFilePreview } from '../../../show/wire/library.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { PreviewSlot } from '../library/previews.ts';
import { packNames } from '../library/show-file-section.ts';
import type { RunJob } from '../library/worker.ts';
import { FileReply, type ServerParts } from '../parts.ts';

const LIMIT = {
  bytes: 500 * 1024 * 1024,
  message: 'This file is over 500 MB, the most that a show file may be.',
};
const BOOKS = { share: 'books', file: 'books.json', version: 1 };
const booksFileSchema = booksSchema.extend({ version: z.literal(BOOKS.version) });

export function serveShowFile(parts: ServerParts, runJob: RunJob): void {
  const previews = new PreviewSlot<ShowFile>();

  /** Every share is checked before any is put to use. */
  async function checkAll({ shares }: ShowFile) {
    const changes = [];
    for (const section of parts.sections) {
      const files = shares[section.name];
      if (files) changes.push(await section.unpack(files));
    }
    return { changes, books: readBooks(shares[BOOKS.share]) };
  }

  parts.route({
    path: '/api/show-file',
    async run({ query }) {
      const shares: ShowFile['shares'] = {};
      for (const section of parts.sections) shares[section.name] = await section.pack();
      if (query.get('books') === '1') {
        const books = { version: BOOKS.version, books: parts.show.books(), played: parts.show.played() };
        shares[BOOKS.share] = { [BOOKS.file]: Buffer.from(JSON.stringify(books)) };
      }
      const bytes = await runJob('zipShow', { saved: new Date().toISOString(), shares });
      return new FileReply(bytes, 'application/zip', 'show.watchword');
    },
  });

  parts.route({
    path: '/api/show-file/preview',
    method: 'POST',
    limit: LIMIT,
    async run({ body }): Promise<ShowFilePreview> {
      const { id, value: file } = await previews.hold(() => runJob('unzipShow', body));
      const { books } = await checkAll(file);
      const holds = Object.entries(file.shares)
        .filter(([name]) => name !== BOOKS.share)
        .map(([name, files]) =>
          parts.sections.some((section) => section.name === name)
            ? describeShare(name, files)
            : `"${name}", which this Watchword does not know and will leave out`,
        );
      return { id, saved: file.saved, holds, hasBooks: Boolean(books) };
    },
  });

  parts.command('open-show-file', {
    fields: z.object({ preview: z.string(), books: z.boolean().default(false) }),
    async run(fields) {
      const { changes, books } = await checkAll(previews.get(fields.preview));
      // First, because the game may refuse it, and then nothing else should have changed.
      if (fields.books && books)
        await parts.send({ type: 'restore-books', books: books.books, played: books.played });
      for (const change of changes) await change();
      previews.clear();
      parts.notify('show-file', 'info', 'The show file is open.');
    },
  });
}

function readBooks(files: Files | undefined) {
  try {
    return files && booksFileSchema.parse(JSON.parse(new TextDecoder().decode(files[BOOKS.file])));
  } catch {
    throw new Refusal(
      400,
      'The pots and champions in this show file are damaged, or were saved by a newer Watchword.',
    );
  }
}

function describeShare(name: string, files: Files): string {
  if (name === 'words') {
    const names = packNames(files);
    return `The choice of words${names.length ? `, and ${counted(names.length, ['pack', 'packs'])}: ${names.join(', ')}` : ''}`;
  }
  const media = Object.keys(files).filter((file) => !file.endsWith('.json')).length;
  return `${SHARE_NAMES[name] ?? name}${media ? `, with ${counted(media, ['file', 'files'])}` : ''}`;
}

const SHARE_NAMES: Record<string, string> = { rules: 'Rules', look: 'Branding', sound: 'Sounds' };
