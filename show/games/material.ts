import { type Counts, counted } from '../wire/library.ts';
import type { Item, Kind } from '../wire/material.ts';
import type { RuleValues } from '../wire/setup.ts';
import { classicMaterial } from './classic/material/material.ts';
import type { GameMaterial, MaterialKind } from './game-material.ts';
import { passAckwordsMaterial } from './pass-ackwords/material/material.ts';
import { passwordMaterial } from './password/material/material.ts';

/** Every game's material. Kinds are listed in this order everywhere, and the earlier wins a tie on import. */
export const GAME_MATERIAL: GameMaterial[] = [passwordMaterial, passAckwordsMaterial, classicMaterial];

export const MATERIAL_KINDS: MaterialKind[] = GAME_MATERIAL.flatMap(({ kinds }) => kinds);
export const KINDS: Kind[] = MATERIAL_KINDS.map(({ kind }) => kind);
export const MATERIAL = Object.fromEntries(MATERIAL_KINDS.map((about) => [about.kind, about])) as Record<
  Kind,
  MaterialKind
>;

/** The kinds that are one word and nothing else. A list that names no kind serves as these. */
export const SINGLE_KINDS: Kind[] = KINDS.filter((kind) => MATERIAL[kind].wordCount === 0);

export const otherSingleKind = (kind: Kind): Kind | undefined =>
  SINGLE_KINDS.includes(kind) ? SINGLE_KINDS.find((other) => other !== kind) : undefined;

export const byKind = <T>(valueFor: (kind: Kind) => T) =>
  Object.fromEntries(KINDS.map((kind) => [kind, valueFor(kind)])) as Record<Kind, T>;

/** The material of the game that has this format, if it uses any. */
export const materialFor = (format: string): GameMaterial | undefined =>
  GAME_MATERIAL.find(({ formats }) => formats.includes(format));

export const sameGame = (one: Kind, other: Kind): boolean =>
  GAME_MATERIAL.some(({ kinds }) => kinds.includes(MATERIAL[one]) && kinds.includes(MATERIAL[other]));

export const needsOf = (format: string, rules: RuleValues): Partial<Counts> =>
  materialFor(format)?.needs(rules) ?? {};

export function countKinds(items: readonly Item[]): Counts {
  const counts = byKind(() => 0);
  for (const { kind, alsoKind } of items) {
    counts[kind]++;
    if (alsoKind) counts[alsoKind]++;
  }
  return counts;
}

/** As in "3 puzzles, 1 card". */
export const describeCounts = (counts: Partial<Counts>): string =>
  MATERIAL_KINDS.filter(({ kind }) => counts[kind])
    .map(({ kind, names }) => counted(counts[kind] ?? 0, names))
    .join(', ') || 'empty';

/** What a word that serves as every single kind is called: one, or several. */
export const eitherName = (form: 0 | 1) =>
  SINGLE_KINDS.map((kind) => MATERIAL[kind].names[form])
    .reverse()
    .join(' or ');

/** Like `describeCounts`, but a word that serves as two kinds is told of once. `size` is the number of items. */
export function describeContents({ counts, size }: { counts: Counts; size: number }): string {
  const both = KINDS.reduce((sum, kind) => sum + counts[kind], -size);
  if (!both) return describeCounts(counts);
  const rest = byKind((kind) => counts[kind] - (SINGLE_KINDS.includes(kind) ? both : 0));
  const shared = counted(both, [eitherName(0), eitherName(1)]);
  return both === size ? shared : `${describeCounts(rest)}, ${shared}`;
}

/** As in "puzzles and cards". */
export const listKinds = (kinds: readonly Kind[]): string =>
  new Intl.ListFormat('en-GB').format(kinds.map((kind) => MATERIAL[kind].names[1]));

export const titleOf = ({ kind, answer, words }: Item): string =>
  answer || (MATERIAL[kind].titleOf?.(words) ?? words.join(', '));
