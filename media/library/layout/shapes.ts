import type { MaterialKind } from '../../../show/games/game-material.ts';
import { MATERIAL_KINDS } from '../../../show/games/material.ts';
import type { Kind } from '../../../show/wire/material.ts';

/** The documented layout has this many word columns, and may hold rows of any kind. */
export const LAYOUT_WORDS = 10;
export const MOST_WORDS = Math.max(LAYOUT_WORDS, ...MATERIAL_KINDS.map(({ wordCount }) => wordCount));

/** How many cells an item fills. */
export const widthOf = ({ wordCount, hasAnswer }: MaterialKind): number => wordCount + Number(hasAnswer);

export const WIDTHS = MATERIAL_KINDS.map(widthOf);

/** The kind that a bare list of single words is taken for. */
const ANSWER_ONLY = MATERIAL_KINDS.find(({ wordCount }) => wordCount === 0)?.kind;

const WITH_WORDS = MATERIAL_KINDS.filter(({ wordCount }) => wordCount > 0);

export const WORD_COUNTS = WITH_WORDS.map(({ wordCount }) => wordCount);

/** Whether an item that has words fills this many cells. */
export const isItemWidth = (cells: number): boolean => WITH_WORDS.some((kind) => widthOf(kind) === cells);

const least = (measure: (kind: MaterialKind) => number) =>
  WITH_WORDS.reduce((best, kind) => (measure(kind) < measure(best) ? kind : best));

export const NARROWEST = least(widthOf);

/** The kind whose number of words is nearest. Between kinds as wide as that one, the answer decides. */
export function nearestKind(wordCount: number, hasAnswer: boolean): Kind {
  if (wordCount === 0 && ANSWER_ONLY) return ANSWER_ONLY;
  const nearest = least((kind) => Math.abs(kind.wordCount - wordCount));
  const alike = WITH_WORDS.find((kind) => widthOf(kind) === widthOf(nearest) && kind.hasAnswer === hasAnswer);
  return (alike ?? nearest).kind;
}

/** The kind of a row that does not name one. */
export function kindByShape(answer: string, words: string[]): Kind {
  const count = words.findLastIndex(Boolean) + 1;
  // A kind with no answer may start in the answer's column, and may also lack a word.
  const fits = ({ wordCount, recognises }: MaterialKind) =>
    (count === wordCount && (!answer || recognises?.(words))) ||
    (count >= wordCount - 2 && recognises?.([answer, ...words]));
  return (
    WITH_WORDS.find((kind) => !kind.hasAnswer && fits(kind))?.kind ?? nearestKind(count, Boolean(answer))
  );
}
