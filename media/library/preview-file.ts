import { countKinds, MATERIAL_KINDS } from '../../show/games/material.ts';
import { wordsIn } from '../../show/rounds/judge/other-languages.ts';
import type { ImportPreview } from '../../show/wire/library.ts';
import type { Item } from '../../show/wire/material.ts';
import { packToText } from './pack.ts';
import { readReviewed } from './read-reviewed.ts';
import { type ReadOptions, readWords } from './read-words.ts';

const SAMPLE_ITEMS = 100;

export interface FileToPreview extends ReadOptions {
  bytes: Uint8Array;
  name: string;
  showLanguage?: string;
  /** Adds the items that can be built from its single words. */
  build?: boolean;
}

export interface PreviewedFile {
  /** Its good items, as a pack. */
  text: string;
  preview: Omit<ImportPreview, 'id' | 'earlier'>;
}

export async function previewFile({
  bytes,
  name,
  showLanguage = 'en',
  build,
  ...options
}: FileToPreview): Promise<PreviewedFile> {
  const reading = await readReviewed(
    (review, given) => readWords(bytes, name, review, given),
    options,
    showLanguage,
  );
  const { language, sheets, badRows } = reading;
  const built = builtFrom(reading.items, language ?? showLanguage);
  // They go first, so that the preview shows them.
  const items = build ? [...built, ...reading.items] : reading.items;
  return {
    text: await packToText({ name, language, items }),
    preview: {
      size: items.length,
      counts: countKinds(items),
      sample: items.slice(0, SAMPLE_ITEMS),
      badRows,
      problems: [...reading.errors, ...reading.warnings],
      moreProblems: reading.more,
      sheets,
      language,
      buildable: countKinds(built),
    },
  };
}

const withoutArticle = (text: string, language: string) =>
  text.includes(' ') && wordsIn(text, language).length === 1 ? text.slice(text.indexOf(' ') + 1) : text;

/** Only of a kind that the file lacks. */
function builtFrom(items: Item[], language: string): Item[] {
  const words = items
    .filter((item) => !item.words.length)
    .map(({ answer }) => withoutArticle(answer, language));
  return MATERIAL_KINDS.filter(({ kind }) => !items.some((item) => item.kind === kind)).flatMap(
    ({ kind, builtFrom }) => builtFrom?.(words, language).map((item) => ({ kind, ...item })) ?? [],
  );
}
