import type { Language } from './catalogue.ts';
import { bare } from './library.ts';

/** Those that the show is translated into. */
export const BUILT_IN_LANGUAGES = ['en', 'es', 'fr', 'de'];

/** Offered by name. Any other can be given by its tag. */
export const COMMON_LANGUAGES = [
  ...BUILT_IN_LANGUAGES,
  ...'ca cs cy da el fi ga hu id it ja ko nb nl pl pt ro ru sv tr uk vi zh'.split(' '),
];

export const languageName = (tag: string, inLanguage = 'en'): string =>
  new Intl.DisplayNames([inLanguage], { type: 'language' }).of(tag) ?? tag;

let tagsByName: Map<string, string> | undefined;

/** The tag of the language that this text names, as "es", "Spanish" and "español" do. */
export function languageNamed(text: string): string | undefined {
  const tag = text.trim().replace('_', '-');
  if (/^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/i.test(tag)) {
    const known = new Intl.DisplayNames(['en'], { type: 'language', fallback: 'none' }).of(tag);
    return known && Intl.getCanonicalLocales(tag)[0];
  }
  tagsByName ??= new Map(
    COMMON_LANGUAGES.flatMap((each) =>
      [each, ...BUILT_IN_LANGUAGES].map(
        (inLanguage) => [bare(languageName(each, inLanguage)), each] as const,
      ),
    ),
  );
  return tagsByName.get(bare(text));
}

/** A language that a show can be given in. */
export interface OfferedLanguage {
  tag: string;
  builtIn: boolean;
  /** How many of its lines come from the producer's file. */
  ownLines: number;
}

/** What importing a file of lines has done. */
export interface LinesImport {
  tag: string;
  ownLines: number;
  /** How many lines are still said in English, in a language that is not. */
  missing: number;
  warnings: string[];
}

declare module './feeds.ts' {
  interface Feeds {
    /** The show's, for every screen. */
    language: Language;
    languages: OfferedLanguage[];
  }
}
