import { builtInLines } from '../../media/languages/built-in.ts';
import { toCsv } from '../../media/library/write-table.ts';

const TRANSLATIONS = ['es', 'fr', 'de'].map(builtInLines);

/** A file that rewords German with the longest of each line's translations. */
export const LONGEST_LINES = toCsv([
  ['id', 'de'],
  ...Object.keys(builtInLines('de')).map((id) => [
    id,
    TRANSLATIONS.map((lines) => lines[id] ?? '').sort((a, b) => b.length - a.length)[0],
  ]),
]);
