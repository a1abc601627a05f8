import * as z from 'zod';
import { type Files, largeBuffers, readShowFile, type ShowFile } from '../../../media/library/show-file.ts';
import { counted, type ShowFilePreview } from '../../../show/wire/library.ts';
import { PreviewSlot } from '../library/previews.ts';
import { packNames } from '../library/show-file-section.ts';
import type { RunJob } from '../library/worker.ts';
import { FileReply, type Parts } from '../parts.ts';
import { BOOKS, booksSection, resumeBooks, takesBooksByDefault } from './books.ts';
import type { Arrival, ShowFileSection } from './section.ts';

/** More than all its sections may come to, so that any file that was saved can be opened. */
const LIMIT = {
  bytes: 1000 * 1024 * 1024,
  message: 'This file is over 1,000 MB, the most that a show file may be.',
};
const SECTION_TITLES: Record<string, string> = {
  rules: 'Rules',
  language: 'Language',
  look: 'Branding',
  sound: 'Sounds',
  evening: "The evening's plan",
};

export function serveShowFile(
  parts: Parts<'command' | 'data' | 'notify' | 'route' | 'send' | 'show'>,
  runJob: RunJob,
  settings: ShowFileSection[],
): void {
  const previews = new PreviewSlot<ShowFile>();
  const everything = [...settings, booksSection(parts)];

  function sectionsToOpen(books: boolean | undefined): ShowFileSection[] {
    if (books === undefined && takesBooksByDefault(parts.show))
      return [...settings, booksSection(parts, true)];
    return books ? everything : settings;
  }

  /** Every section is checked before any is put to use. */
  async function checkAll(file: ShowFile, sections: ShowFileSection[]) {
    const arrivals: (Arrival & { name: string })[] = [];
    for (const section of sections) {
      const files = file.sections[section.name];
      if (files) arrivals.push({ ...(await section.unpack(files, file)), name: section.name });
    }
    return arrivals;
  }

  parts.route({
    path: '/api/show-file',
    async run({ query }) {
      const packed: ShowFile['sections'] = {};
      for (const section of query.get('books') === '1' ? everything : settings) {
        const files = await section.pack();
        if (Object.keys(files).length) packed[section.name] = files;
      }
      const files = Object.values(packed).flatMap(Object.values);
      const show = { saved: new Date().toISOString(), sections: packed };
      const bytes = await runJob('zipShow', show, largeBuffers(files));
      return new FileReply(bytes, 'application/zip', 'show.watchword');
    },
  });

  parts.route({
    path: '/api/show-file/preview',
    method: 'POST',
    limit: LIMIT,
    streamed: true,
    async run({ chunks }): Promise<ShowFilePreview> {
      const { id, value: file } = await previews.hold(() => readShowFile(chunks));
      const arrivals = await checkAll(file, everything);
      const holds = Object.entries(file.sections)
        .filter(([name]) => name !== BOOKS)
        .map(([name, files]) =>
          settings.some((section) => section.name === name)
            ? (arrivals.find((arrival) => arrival.name === name)?.holds ?? describeSection(name, files))
            : `"${name}", which this Watchword does not know and will leave out`,
        );
      const hasBooks = BOOKS in file.sections;
      return {
        id,
        saved: file.saved,
        holds,
        replaces: arrivals.flatMap(({ replaces = [] }) => replaces),
        keeps: arrivals.flatMap(({ keeps = [] }) => keeps),
        damaged: arrivals.flatMap(({ damaged = [] }) => damaged),
        hasBooks,
        booksByDefault: hasBooks && takesBooksByDefault(parts.show),
      };
    },
  });

  parts.command('open-show-file', {
    fields: z.object({ preview: z.string(), books: z.boolean().optional() }),
    async run(fields) {
      const arrivals = await checkAll(previews.get(fields.preview), sectionsToOpen(fields.books));
      await parts.data.change('The show file could not be opened, so nothing has changed', async (batch) => {
        for (const arrival of arrivals) await arrival.addTo(batch);
      });
      previews.clear();
      const damaged = arrivals.flatMap(({ damaged = [] }) => damaged);
      const notes = damaged.map((name) => ` ${name} in it is damaged, and was left out.`);
      parts.notify('show-file', notes.length ? 'warning' : 'info', `The show file is open.${notes.join('')}`);
    },
  });

  resumeBooks(parts);
}

function describeSection(name: string, files: Files): string {
  if (name === 'words') {
    const names = packNames(files);
    return `The choice of words${names.length ? `, and ${counted(names.length, ['pack', 'packs'])}: ${names.join(', ')}` : ''}`;
  }
  const media = Object.keys(files).filter((file) => !file.endsWith('.json')).length;
  return `${SECTION_TITLES[name] ?? name}${media ? `, with ${counted(media, ['file', 'files'])}` : ''}`;
}
