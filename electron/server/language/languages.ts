import * as z from 'zod';
import { builtInLines } from '../../../media/languages/built-in.ts';
import type { Language, Say } from '../../../show/wire/catalogue.ts';
import {
  BUILT_IN_LANGUAGES,
  languageNamed,
  type OfferedLanguage,
} from '../../../show/wire/language-names.ts';
import { baseOf } from '../../../show/wire/letters.ts';
import { speaking } from '../../../show/wire/speaking.ts';
import type { Store, StoreSpec } from '../storage/store.ts';

/** Takes a tag or a name, and gives the tag. */
export const languageField = z
  .string()
  .max(40)
  .transform((text) => languageNamed(text) ?? '')
  .pipe(z.string().min(1, 'is not a language. Give a tag such as en, es, fr or de'));

export const languagesSchema = z.object({
  chosen: languageField,
  /** The producer's lines, by language and then by id. */
  own: z.record(languageField, z.record(z.string(), z.string())),
});
export type StoredLanguages = z.infer<typeof languagesSchema>;

const { shape } = languagesSchema;

export const LANGUAGES_STORE: StoreSpec<StoredLanguages> = {
  migrations: [],
  schema: z.object({ chosen: shape.chosen.catch('en'), own: shape.own.catch({}) }),
  initial: { chosen: 'en', own: {} },
};

/** The show's language, and the others that it could be in. */
export class Languages {
  private made?: { from: StoredLanguages; language: Language; say: Say };

  constructor(readonly store: Store<StoredLanguages>) {}

  get tag(): string {
    return this.store.value.chosen;
  }

  get language(): Language {
    return this.current().language;
  }

  get say(): Say {
    return this.current().say;
  }

  get offered(): OfferedLanguage[] {
    const { own } = this.store.value;
    return [...new Set([...BUILT_IN_LANGUAGES, ...Object.keys(own), this.tag])].map((tag) => ({
      tag,
      builtIn: BUILT_IN_LANGUAGES.includes(baseOf(tag)),
      ownLines: Object.keys(own[tag] ?? {}).length,
    }));
  }

  has(tag: string): boolean {
    return BUILT_IN_LANGUAGES.includes(baseOf(tag)) || tag in this.store.value.own;
  }

  private current() {
    const from = this.store.value;
    if (this.made?.from === from) return this.made;
    const language = { tag: from.chosen, lines: { ...builtInLines(from.chosen), ...from.own[from.chosen] } };
    this.made = { from, language, say: speaking(language) };
    return this.made;
  }
}
