import type { Lexicon } from './lexicon.ts';
import { coinedFrom, inflectedFrom, isListed, runTogether } from './vocabulary.ts';

/** From the closest tie to the loosest. */
const TIES = ['same', 'form', 'part'] as const;
export type Tie = (typeof TIES)[number];

export interface Kinship {
  tie: Tie;
  /** The word that both are built on, which is often one of the two. */
  root: string;
}

const STEPS = 4;
const looser = (a: Tie, b: Tie) => (TIES.indexOf(a) > TIES.indexOf(b) ? a : b);
const tied = (tie: Tie, words: string[]) => words.map((word): [string, Tie] => [word, tie]);

export const spellingOf = (word: string, lexicon: Lexicon) => lexicon.entry(word)?.spelling ?? word;

function builtOn(word: string, lexicon: Lexicon): [string, Tie][] {
  const entry = lexicon.entry(word);
  if (entry) {
    // BROKEN can only be a participle, so UNBROKEN is built on BREAK.
    const participleOf = word.endsWith('n') && !entry.noun && !entry.verb ? entry.irregularOf : [];
    return [...tied('form', [...entry.bases, ...participleOf]), ...tied('part', entry.parts)];
  }
  if (isListed(word, lexicon) || lexicon.isName(word)) return tied('form', inflectedFrom(word, lexicon));
  return [...tied('form', coinedFrom(word, lexicon)), ...tied('part', runTogether(word, lexicon) ?? [])];
}

/** Every word that this one is built on, itself included, each with its closest tie. */
function rootsOf(word: string, lexicon: Lexicon): Map<string, Tie> {
  const roots = new Map<string, Tie>();
  const climb = (from: string, tie: Tie, steps: number) => {
    const root = spellingOf(from, lexicon);
    const before = roots.get(root);
    if (before && looser(before, tie) === tie) return;
    roots.set(root, tie);
    if (steps === 0) return;
    for (const [next, link] of builtOn(root, lexicon)) {
      // A part of a part is too remote: INDEPENDENT is not built on PEN.
      if (tie !== 'part' || link !== 'part') climb(next, looser(tie, link), steps - 1);
    }
  };
  climb(word, 'same', STEPS);
  // Only the word as spoken may be irregular: ROSE can be a form of RISE, but ROSEBUD cannot.
  for (const base of lexicon.entry(word)?.irregularOf ?? []) climb(base, 'form', 1);
  return roots;
}

/** The closest tie between two folded words. Two compounds that merely share a part have none. */
export function kinship(a: string, b: string, lexicon: Lexicon): Kinship | undefined {
  const theirs = rootsOf(b, lexicon);
  let best: Kinship | undefined;
  for (const [root, mine] of rootsOf(a, lexicon)) {
    const other = theirs.get(root);
    if (!other || (mine === 'part' && other === 'part')) continue;
    const tie = looser(mine, other);
    if (!best || looser(tie, best.tie) !== tie) best = { tie, root };
  }
  return best;
}

export function areOpposites(a: string, b: string, lexicon: Lexicon): boolean {
  const readings = (word: string) =>
    [word, ...(lexicon.entry(word)?.irregularOf ?? inflectedFrom(word, lexicon))].map((reading) =>
      spellingOf(reading, lexicon),
    );
  const opposes = (one: string, other: string) =>
    readings(one).some((mine) =>
      readings(other).some((theirs) => lexicon.entry(mine)?.opposites.includes(theirs)),
    );
  return opposes(a, b) || opposes(b, a);
}

/** Says how two tied words are related, for the host to read at a glance. */
export function explain(said: string, secret: string, { tie, root }: Kinship): string {
  const [heard, hidden, shared] = [said, secret, root].map((word) => word.toUpperCase());
  if (tie === 'same')
    return said === secret ? `It has ${hidden} in it` : `${heard} is ${hidden}, spelt another way`;
  if (root !== said && root !== secret) return `${heard} and ${hidden} both come from ${shared}`;
  if (tie === 'form') return `${heard} is a form of ${hidden}`;
  return root === said ? `${heard} is part of ${hidden}` : `${heard} is built on ${hidden}`;
}
