import { readLines, writeLines } from '../languages/lines-file.ts';
import { exportItems, type SheetFormat, TEMPLATE_ITEMS } from './export.ts';
import { packFromText } from './pack.ts';
import { previewFile } from './preview-file.ts';
import { zipShow } from './show-file.ts';

/** The slow work, which is done on a thread of its own. Packs cross as text, which costs the show least. */
export const JOBS = {
  read: previewFile,
  async export({ text, format }: { text: string; format: SheetFormat }) {
    const { items, language } = await packFromText(text);
    // English needs no column, so its files keep the columns that programs expect.
    return exportItems(items, format, language === 'en' ? undefined : language);
  },
  readLines,
  writeLines,
  template: (format: SheetFormat) => exportItems(TEMPLATE_ITEMS, format),
  zipShow,
};

export type Jobs = typeof JOBS;
