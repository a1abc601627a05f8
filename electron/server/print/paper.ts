import { type Papers, papersSchema, withPaperFirst } from '../../../show/evening/paper.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { SectionFormat, type ShowFileSection } from '../show-file/section.ts';
import type { Store, StoreSpec } from '../storage/store.ts';

export const PAPER_STORE: StoreSpec<Papers> = { migrations: [], schema: papersSchema, initial: [] };

const FILE = 'paper.json';
const FORMAT = new SectionFormat(FILE, []);

/** Adds the order and the numbers to a show file's words, so that printed cards are right on the spare laptop. */
export function withPaper(words: ShowFileSection, store: Store<Papers>): ShowFileSection {
  return {
    name: words.name,
    async pack() {
      const [files, papers] = [await words.pack(), store.value.slice(0, 1)];
      return papers.length ? FORMAT.write({ papers }, files) : files;
    },
    async unpack({ [FILE]: bytes, ...files }, file) {
      const arrival = await words.unpack(files, file);
      if (!bytes) return arrival;
      const papers = readPapers(bytes);
      return {
        ...arrival,
        async addTo(batch) {
          await arrival.addTo(batch);
          if (papers.length) batch.set(store, (own) => papers.reduce(withPaperFirst, own));
        },
      };
    },
  };
}

function readPapers(bytes: Uint8Array): Papers {
  try {
    return papersSchema.parse(FORMAT.read({ [FILE]: bytes }).fields.papers);
  } catch {
    throw new Refusal(
      400,
      'The numbers of the cards in this show file are damaged, or were saved by a newer Watchword.',
    );
  }
}
