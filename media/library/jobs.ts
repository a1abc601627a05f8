import { countKinds } from '../../show/games/material.ts';
import { loadLexicon } from '../lexicon/load.ts';
import { concernsOf } from './concerns.ts';
import { exportItems, type SheetFormat, TEMPLATE_ITEMS } from './export.ts';
import { packFromText, packToText } from './pack.ts';
import { readWords } from './read-words.ts';
import { zipShow } from './show-file.ts';

const SAMPLE_ITEMS = 100;

/** The slow work, which is done on a thread of its own. Packs cross as text, which costs the show least. */
export const JOBS = {
  async read({ bytes, name }: { bytes: Uint8Array; name: string }) {
    const lexicon = await loadLexicon();
    const { items, errors, warnings, badRows, more } = await readWords(bytes, name, (item) =>
      concernsOf(item, lexicon),
    );
    return {
      text: await packToText({ name, items }),
      preview: {
        counts: countKinds(items),
        sample: items.slice(0, SAMPLE_ITEMS),
        badRows,
        problems: [...errors, ...warnings],
        moreProblems: more,
      },
    };
  },
  export: async ({ text, format }: { text: string; format: SheetFormat }) =>
    exportItems((await packFromText(text)).items, format),
  template: (format: SheetFormat) => exportItems(TEMPLATE_ITEMS, format),
  zipShow,
};

export type Jobs = typeof JOBS;
