import type { Files } from '../../../media/library/show-file.ts';
import { booksSchema } from '../../../show/wire/commands.ts';
import { messageOf, Refusal } from '../../../show/wire/refusal.ts';
import type { Parts } from '../parts.ts';
import { SectionFormat, type ShowFileSection } from './section.ts';

const FORMAT = new SectionFormat('books.json', []);

/** The pots, the champions and what has been played. They are kept in the journal, so they arrive as a command. */
export function booksSection(parts: Parts<'data' | 'notify' | 'send' | 'show'>): ShowFileSection {
  return {
    name: 'books',
    pack: async () => FORMAT.write({ books: parts.show.books(), played: parts.show.played() }),
    async unpack(files) {
      const command = { type: 'restore-books', ...readBooks(files) };
      return (batch) =>
        batch.send({
          prepare() {
            const { segment, rehearsal, revision } = parts.show.state();
            if (rehearsal) throw new Refusal(409, 'End the rehearsal before restoring pots and champions.');
            if (segment !== 'idle' && segment !== 'over')
              throw new Refusal(409, 'Pots and champions cannot be replaced during a game.');
            return { revision, command };
          },
          send: (step) => parts.send(step.command),
        });
    },
  };
}

/** Restores the books of a show file that was being opened when Watchword stopped, unless the journal has them. */
export function resumeBooks(parts: Parts<'data' | 'notify' | 'send' | 'show'>): void {
  parts.data.resume(({ revision, command }) => {
    try {
      if (parts.show.state().revision <= revision) parts.send(command);
    } catch (error) {
      const text = `A show file was being opened when Watchword stopped, and its pots and champions could not be restored. ${messageOf(error)}`;
      parts.notify('show-file', 'warning', text);
    }
  });
}

function readBooks(files: Files) {
  try {
    return booksSchema.parse(FORMAT.read(files).fields);
  } catch {
    throw new Refusal(
      400,
      'The pots and champions in this show file are damaged, or were saved by a newer Watchword.',
    );
  }
}
