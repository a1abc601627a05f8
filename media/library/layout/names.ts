import type { SheetNames } from '../../../show/games/game-material.ts';
import { KINDS, MATERIAL_KINDS, SINGLE_KINDS } from '../../../show/games/material.ts';
import { bare } from '../../../show/wire/library.ts';
import type { Item, Kind } from '../../../show/wire/material.ts';
import { headsTerms } from './list-names.ts';

export const withArticle = (name: string): string => `${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name}`;

const oneOf = (names: string[]) => `${names.slice(0, -1).join(', ')} or ${names.at(-1)}`;

/** For messages: what a `type` cell may say, and what rows may be. */
export const TYPE_NAMES = oneOf(KINDS);
export const ROW_NAMES = oneOf(MATERIAL_KINDS.map(({ sheet, names }) => sheet.rows ?? names[1]));

const KIND_PATTERNS = MATERIAL_KINDS.map(({ kind, sheet }) => ({
  kind,
  exactly: new RegExp(`^(?:${sheet.pattern})$`),
  within: new RegExp(sheet.title ?? sheet.pattern),
}));

/** The kind that a `type` cell names. */
export function kindNamed(cell = ''): Kind | undefined {
  const name = bare(cell);
  return KIND_PATTERNS.find(({ exactly }) => exactly.test(name))?.kind;
}

/** The kind that a column's heading names. "Word" names none. */
export const kindHeading = (cell = ''): Kind | undefined => (headsTerms(cell) ? undefined : kindNamed(cell));

/** The kind that a sheet's name or title suggests, as in "March cards". */
export function kindMentioned(title: string): Kind | undefined {
  const found = KIND_PATTERNS.filter(({ within }) => within.test(bare(title)));
  return found.length === 1 ? found[0]?.kind : undefined;
}

export const singleKindMentioned = (title = ''): Kind | undefined =>
  SINGLE_KINDS.find((kind) => kind === kindMentioned(title));

export const isAboutNotes = (sheetName: string): boolean =>
  /^(notes?|readme|instructions?|howto.*|help|about|info|cover|contents|scores?|players|names|teams|lists?)$/.test(
    bare(sheetName),
  );

export function difficultyNamed(cell: string): Item['difficulty'] {
  const name = bare(cell);
  if (/^(easy|e|1|simple|low)$/.test(name)) return 'easy';
  if (/^(medium|med|m|2|normal|moderate|average)$/.test(name)) return 'medium';
  return /^(hard|h|3|difficult|tough|high)$/.test(name) ? 'hard' : undefined;
}

export type Heading =
  | { role: 'type' | 'also' | 'spares' | 'theme' | 'difficulty' | 'language' | 'words' | 'unknown' }
  /** The lowest rank among a header's candidates is the answer. */
  | { role: 'answer'; rank: number }
  | { role: 'word'; number: number };

function answerHeading(rank: keyof NonNullable<SheetNames['headings']>, ...common: string[]): RegExp {
  const patterns = [...common, ...MATERIAL_KINDS.flatMap(({ sheet }) => sheet.headings?.[rank] ?? [])];
  return new RegExp(`^(?:${patterns.join('|')})$`);
}

const ANSWERS = [
  answerHeading('answer', '(the|correct)?answers?'),
  answerHeading('solution', 'solutions?'),
  answerHeading('item'),
  /^(secret)?(pass)?word$/,
  /^(subject|target|name|title|phrase|personplace(or)?thing)$/,
];
const ROLES = [
  ['type', /^(type|kind|(round|game|item|row)type)$/],
  ['also', /^(also(accept(ed)?)?|accept(ed)?|alias(es)?|(alt|alternat(iv)?e|other|accepted)(answer)?s?)\d*$/],
  ['spares', /^(spare|reserve|backup)((pass)?word)?s?\d*$/],
  ['theme', /^(themes?|topic|category|tema|categoria|categorie|thema|kategorie)$/],
  ['difficulty', /^(difficulty|level|dificultad|difficulte|schwierigkeit)$/],
  ['language', /^(language|lang|idioma|langue|sprache)$/],
  ['words', /^((pass)?words|clues?|hints?|(clue|hint)list|pistas|indices|hinweise)$/],
] as const;
export const CARDINALS = 'one two three four five six seven eight nine ten'.split(' ');
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');
const WORD_NAMES = new Set(MATERIAL_KINDS.map(({ wordName }) => bare(wordName)));
const WORD = `(?:${[...WORD_NAMES].join('|')}|word|hint|pw|[pwc])`;
const NUMBERED = new RegExp(
  `^(?:${WORD}(?:no|number)?(\\d\\d?|${CARDINALS.join('|')})|(\\d\\d?|${ORDINALS.join('|')})(?:st|nd|rd|th)?${WORD}?)$`,
);

/** What a column is for, going by its heading. A remark in brackets is ignored. */
export function readHeading(cell: string): Heading {
  const name = bare(cell.replace(/\(\D*/g, (rest) => rest.slice(rest.lastIndexOf(')') + 1)));
  const rank = ANSWERS.findIndex((pattern) => pattern.test(name));
  if (rank >= 0) return { role: 'answer', rank };
  const role = ROLES.find(([, pattern]) => pattern.test(name))?.[0];
  if (role) return { role };
  const [, after, before] = NUMBERED.exec(name) ?? [];
  const count = after ?? before ?? '';
  const number = Number(count) || Math.max(CARDINALS.indexOf(count), ORDINALS.indexOf(count)) + 1;
  return number || /^00?$/.test(count) ? { role: 'word', number } : { role: 'unknown' };
}
