import type { Files } from '../../../media/library/show-file.ts';
import { booksSchema, type NamedBook } from '../../../show/wire/commands.ts';
import { messageOf, Refusal } from '../../../show/wire/refusal.ts';
import type { Parts, ShowAccess } from '../parts.ts';
import { unitsIn } from '../setup/show-file-section.ts';
import { SectionFormat, type ShowFileSection } from './section.ts';

export const BOOKS = 'books';
const FORMAT = new SectionFormat('books.json', []);

type BookParts = Parts<'data' | 'notify' | 'send' | 'show'>;

/** Why the books cannot be replaced just now. */
function obstacleIn(show: ShowAccess): string | null {
  const { segment, rehearsal } = show.state();
  if (rehearsal) return 'End the rehearsal before restoring pots and champions.';
  return segment === 'idle' || segment === 'over'
    ? null
    : 'Pots and champions cannot be replaced during a game.';
}

const holdsMoney = ({ units, ...potsAndChampion }: NamedBook) =>
  [potsAndChampion, ...(units?.otherPots ?? []).map(({ pots }) => pots)]
    .flatMap(Object.values)
    .some((entry) => entry !== null);

/** A book of the first release names no unit. It is in that of the file's own rules, which are not yet in use. */
function withUnits(books: Record<string, NamedBook>, rules: Files | undefined) {
  const units = rules ? unitsIn(rules) : {};
  return Object.fromEntries(
    Object.entries(books).map(([format, book]) => {
      const unit = units[format];
      return [
        format,
        unit === undefined ? book : { units: { unit, otherPots: [], otherTotals: [] }, ...book },
      ];
    }),
  );
}

/** A file's books come in unasked only where they would replace nothing. */
export const takesBooksByDefault = (show: ShowAccess): boolean =>
  !obstacleIn(show) && !Object.values(show.books()).some(holdsMoney);

/**
 * The pots, the champions and what has been played. They are kept in the journal, so they arrive as a command.
 * If they come `unasked`, the words that this computer has played stay played.
 */
export function booksSection(parts: BookParts, unasked = false): ShowFileSection {
  return {
    name: BOOKS,
    pack: async () =>
      FORMAT.write({
        books: parts.show.books(),
        played: parts.show.played(),
        tonight: parts.show.tonight(),
        seasons: parts.show.namedSeasons(),
      }),
    async unpack(files, { sections }) {
      const arriving = readBooks(files);
      const books = withUnits(arriving.books, sections.rules);
      function prepare() {
        const obstacle = obstacleIn(parts.show);
        if (obstacle) throw new Refusal(409, obstacle);
        const played = unasked && { played: { ...parts.show.played(), ...arriving.played } };
        return {
          revision: parts.show.state().revision,
          command: { type: 'restore-books', ...arriving, books, ...played },
        };
      }
      return { addTo: (batch) => batch.send({ prepare, send: (step) => parts.send(step.command) }) };
    },
  };
}

/** Restores the books of a show file that was being opened when Watchword stopped, unless the journal has them. */
export function resumeBooks(parts: BookParts): void {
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
