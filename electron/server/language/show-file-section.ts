import { isDeepStrictEqual } from 'node:util';
import type { Files } from '../../../media/library/show-file.ts';
import { languageName } from '../../../show/wire/language-names.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { SectionFormat, type ShowFileSection } from '../show-file/section.ts';
import type { Store } from '../storage/store.ts';
import { languagesSchema, type StoredLanguages } from './languages.ts';

const FORMAT = new SectionFormat('language.json', []);

function read(files: Files): StoredLanguages {
  try {
    return languagesSchema.parse(FORMAT.read(files).fields);
  } catch {
    throw new Refusal(400, 'The language in this show file is damaged, or was saved by a newer Watchword.');
  }
}

/** The producer's lines in a language that the file lacks stay as they are. */
export const languageSection = (store: Store<StoredLanguages>, changed: () => void): ShowFileSection => ({
  name: 'language',
  pack: async () => FORMAT.write(store.value),
  async unpack(files) {
    const [arriving, { chosen, own }] = [read(files), store.value];
    const reworded = Object.entries(arriving.own).filter(
      ([tag, lines]) => own[tag] && !isDeepStrictEqual(own[tag], lines),
    );
    return {
      replaces: [
        ...(arriving.chosen === chosen ? [] : [`The show's language, with ${languageName(arriving.chosen)}`]),
        ...reworded.map(([tag]) => `Your own lines in ${languageName(tag)}`),
      ],
      addTo(batch) {
        batch.set(store, (old) => ({ chosen: arriving.chosen, own: { ...old.own, ...arriving.own } }));
        batch.after(changed);
      },
    };
  },
});
