import { withoutMarker } from './markers.ts';
import { WORD_COUNTS } from './shapes.ts';
import { share, wordsIn } from './table.ts';

const DIVIDERS = [/[,;|]/, / [-–—+] |[·•]| ?(?:->|→) ?/, /\//, / [^\p{L}\p{N}\s&]{1,9} /u];
const AND = /(?:^| )(?:and|&|y|et|und) /;
const SMALL_WORD =
  /(?:^| )(?:an?|the|of|to|for|in|on|or|is|that|with|from|el|la|de|un|una|le|une|ein)(?: |$)/i;

/** The words in a cell that lists several. With nothing else between them, spaces divide them. */
export function wordsListed(cell: string): string[] {
  const text = cell.replace(/^[[({](.*)[\])}]$/, '$1').replace(/(?<=\p{L}{3})\.$|[,;|]$/u, '');
  if (!text) return [];
  const parts = text.split(DIVIDERS.find((divider) => divider.test(text)) ?? ' ').map((part) => part.trim());
  const last = parts.at(-1)?.split(AND) ?? [];
  // "Fish and chips" is one of the words if there are enough without dividing it.
  if (last.length === 2 && (!last[0] || !WORD_COUNTS.includes(parts.length)))
    parts.splice(-1, 1, ...last.filter(Boolean));
  return parts.map((part) => withoutMarker(part).replace(/^['"“‘](.*)['"”’]$/, '$1'));
}

/** How many words the cell lists, or 0 if it reads as a sentence. */
export function listLength(cell: string): number {
  const parts = wordsListed(cell.slice(0, 1000));
  if (!DIVIDERS.some((divider) => divider.test(cell)))
    return WORD_COUNTS.includes(parts.length) && !SMALL_WORD.test(cell) ? parts.length : 0;
  const phrases = parts.filter((part) => wordsIn(part) > 2 || (wordsIn(part) > 1 && SMALL_WORD.test(part)));
  return phrases.length < parts.length / 3 ? parts.length : 0;
}

/** Whether a column's cells list words. A definition may list a few too. */
export function areWordLists(cells: string[]): boolean {
  const lengths = cells.map(listLength);
  return share(lengths, (length) => length >= 4) > 0.5 || share(lengths, (length) => length >= 3) >= 0.8;
}
