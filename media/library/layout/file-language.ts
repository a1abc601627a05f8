import { languageName, languageNamed } from '../../../show/wire/language-names.ts';
import { languageHeading } from './list-names.ts';
import { unknownLanguage } from './prepare.ts';
import type { Doubt, WordTable } from './table.ts';

/** A column of languages is judged by this many of its different cells. */
const MOST_NAMES = 20;

/** The language that a table's `language` column names, or else the heading of its words. */
export function languageOf({ header, columns, rows }: WordTable): { language?: string; doubt?: Doubt } {
  const { language: column, singles = [] } = columns;
  if (column === undefined) {
    const headed = new Set(singles.map((at) => languageHeading(header?.cells[at] ?? '')));
    return { language: headed.size === 1 ? [...headed][0] : undefined };
  }
  const seen = new Set(['']);
  let language: string | undefined;
  let doubt: Doubt | undefined;
  for (const row of rows) {
    const name = row.cells[column] ?? '';
    if (seen.has(name)) continue;
    if (seen.add(name).size > MOST_NAMES) break;
    const named = languageNamed(name.slice(0, 40));
    language ??= named;
    if (!named) doubt ??= { row, column, text: unknownLanguage(name) };
    else if (language && named !== language) doubt ??= { row, column, text: oneLanguage(language) };
  }
  return { language, doubt };
}

export const oneLanguage = (language: string): string =>
  `a pack has one language, so these words are taken to be ${languageName(language)} like the first.`;
