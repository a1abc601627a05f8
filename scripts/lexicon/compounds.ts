import { SUFFIXES } from '../../show/rounds/judge/endings.ts';
import { type Meaning, type MeaningTests, mainSynsets } from './meaning.ts';
import { required } from './shared.ts';
import { countOf, type Word, type Words } from './words.ts';

const PARTICLES = ['up', 'in', 'on', 'out', 'off', 'over', 'under', 'down', 'back', 'away', 'after'];
/** Words that are far more often just the start or end of a Latin word, or a doubled letter and an ending. */
const SYLLABLES =
  /^(con|pro|imp|com|per|ion|tic|tor|ally|fully|rally|ration|ties|[tdlprs]ing|[tlr]ed|ten|den|ton|son|try|ice|ably|gain)$/;

type Pair<Each> = [first: Each, last: Each];
const SIDES = [0, 1] as const;

interface Split {
  entry: Word;
  halves: Pair<Word>;
  /** Whether the word's meaning involves each half. */
  proof: Pair<boolean>;
  doubtful: boolean;
}

const isContent = ({ senses, links }: Word) =>
  senses.some(({ proper }) => !proper) || [...links.values()].includes('^');
const isHalf = (entry: Word | undefined) =>
  entry && (PARTICLES.includes(entry.word) || (entry.word.length > 2 && entry.lower && isContent(entry)));

/** Each way to read a word as two, with which halves its meaning involves. */
function splitsOf(entry: Word, words: Words, { mentions, involves, isKindOf }: MeaningTests): Split[] {
  const { word, links, senses } = entry;
  if (senses.length === 0 && links.size > 0) return [];
  const splits: Split[] = [];
  for (let cut = 2; cut <= word.length - 2; cut++) {
    const [start, end] = [word.slice(0, cut), word.slice(cut)];
    // The S joins BRIDESMAID, but in GUNSHOT it belongs to SHOT.
    const ownsTheS = start.endsWith('s') && isHalf(words.get(`s${end}`));
    const joinedByS = start.endsWith('s') && end.length > 2 && !ownsTheS;
    const first = [start, joinedByS ? start.slice(0, -1) : start].map((half) => words.get(half)).find(isHalf);
    const last = words.get(end);
    if (!first || !last || (end.length < 4 && ownsTheS && isHalf(words.get(start.slice(0, -1))))) continue;
    if (!isHalf(last) && !(last.lower && end.length > 4 && last.links.size > 0)) continue;
    const isKind = isKindOf(entry, last);
    const isProven = (half: Word) => !PARTICLES.includes(half.word) && involves(entry, half);
    const proof: Pair<boolean> = [isProven(first), isProven(last)];
    // A WAREHOUSE is "a storehouse".
    const echoes = (other: string) =>
      other.endsWith(end) &&
      countOf(words.get(other.slice(0, -end.length))) > 5 &&
      other.length > end.length + 3;
    proof[1] ||= isKind || (end.length > 3 && last.count > 5 && [...mentions(entry)].some(echoes));
    if (SUFFIXES.includes(end) ? !isKind : SYLLABLES.test(end) && !proof[1] && (cut < 5 || !entry.lower))
      continue;
    // MANAGER is MANAGE with an ending, whatever other words can be found in it.
    const derived = [...links].some(
      ([base, mark]) => mark === '<' && base.length >= cut && base.length < cut + 3,
    );
    splits.push({ entry, halves: [first, last], proof, doubtful: derived || SYLLABLES.test(start) });
  }
  return splits;
}

/** A common word and then a verb with its ending is no accident: SKYSCRAPER, ANTEATER, REDHEADED. */
const endsInDoing = ([first, last]: Pair<Word>, words: Words) =>
  first.count > 3 &&
  last.word.length > 4 &&
  /e[rd]$/.test(last.word) &&
  [...last.links.keys()].some((base) => words.get(base)?.verb && countOf(words.get(base)) > 3);

/**
 * Splits closed compounds. A half is proven when the word's meaning involves it. An unproven half
 * (of HONEYMOON, or CARPET) must earn its place by its length and by its use in proven compounds.
 */
export function linkCompounds(words: Words, meaning: Meaning): void {
  const splits = [...words.values()].flatMap((entry) => splitsOf(entry, words, meaning.ever));
  const uses: Pair<Map<Word, number>> = [new Map(), new Map()];
  for (const { halves } of splits.filter(
    ({ entry, proof, doubtful }) => isContent(entry) && !doubtful && proof.includes(true),
  )) {
    for (const i of SIDES) uses[i].set(halves[i], (uses[i].get(halves[i]) ?? 0) + 1);
  }
  const credit = (half: Word, i: 0 | 1) => {
    const { word, count, everyday } = half;
    if (word === 'in' || word === 'on') return 2;
    const forLength = word.length > 3 ? Math.min(5, word.length - 1) : count > 20 ? 2 : 0;
    return Math.min(5, (uses[i].get(half) ?? 0) + (count > 0 || everyday ? forLength : 0));
  };
  for (const { entry, halves, proof, doubtful } of splits) {
    const creditAt = (i: 0 | 1) => (proof[i] ? 6 : doubtful ? 0 : credit(halves[i], i));
    const credits: Pair<number> = [creditAt(0), creditAt(1)];
    const common = entry.lower || isContent(entry) || proof.includes(true);
    // The shorter a word, the more easily it falls into two others by chance.
    const needed = proof.includes(true) ? 8 : ({ 6: 10, 7: 8 }[Math.max(6, entry.word.length)] ?? 7);
    const earned = Math.min(...credits) >= 2 && credits[0] + credits[1] >= (common ? needed : needed + 2);
    const stands =
      earned || (entry.lower && entry.links.size === 0 && !doubtful && endsInDoing(halves, words));
    for (const i of SIDES) {
      const { word } = halves[i];
      if (!entry.links.has(word) && (stands || (proof[i] && word.length > 3))) entry.links.set(word, '+');
    }
  }
}

/** A CRANBERRY is a berry, although CRAN is no word. */
export function linkHeads(words: Words, { ever }: Meaning): void {
  for (const entry of words.values()) {
    for (let cut = 3; cut <= entry.word.length - 4; cut++) {
      const head = words.get(entry.word.slice(cut));
      if (
        !head ||
        !isHalf(head) ||
        SYLLABLES.test(head.word) ||
        entry.links.size > 0 ||
        SUFFIXES.includes(head.word)
      )
        continue;
      if (ever.isKindOf(entry, head) || (head.word.length > 4 && ever.involves(entry, head)))
        entry.links.set(head.word, '+');
    }
  }
}

/** Links a word to its everyday short form: TELEPHONE to PHONE, but not FIGURE to FIG. */
export function linkClippings(words: Words): void {
  for (const entry of words.values()) {
    const { word, links } = entry;
    for (const synset of mainSynsets(entry)) {
      for (const short of synset.lemmas.filter((lemma) => lemma.length > 2 && lemma.length < word.length)) {
        if (
          !words.has(short) ||
          !(word.startsWith(short) || word.endsWith(short)) ||
          links.get(short) === '<'
        )
          continue;
        const { senses, lower } = required(words, short);
        // A long word seldom starts with its own synonym by chance: VETERINARIAN, VET.
        const fewSenses =
          lower && word.length > short.length + 4 && word.startsWith(short) ? 8 : short.length;
        const meansLittleElse = senses.length < fewSenses && mainSynsets({ senses }).includes(synset);
        if (short.length > 4 || meansLittleElse) links.set(short, '+');
      }
    }
  }
}
