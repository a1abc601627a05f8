import { inflections, PREFIXES, SUFFIXES, stemsBefore } from './endings.ts';
import type { Lexicon } from './lexicon.ts';

/** Longer than any word in a dictionary, so nothing longer is worth taking apart. */
const LONGEST = 40;

/** The lexicon leaves out regular inflections: these are the listed words that an unlisted one inflects. */
export function inflectedFrom(word: string, lexicon: Lexicon): string[] {
  const stems = inflections(word).flatMap(([stem, part]) => {
    const entry = lexicon.entry(stem);
    return entry?.[part] && !entry.barredEndings.some((ending) => word.endsWith(ending)) ? [stem] : [];
  });
  return [...new Set(stems)];
}

export const isListed = (word: string, lexicon: Lexicon) =>
  lexicon.entry(word) !== undefined || inflectedFrom(word, lexicon).length > 0;

/** The listed word behind one that was drawn out (MOOOO) or clipped (DANCIN'), or else the word as it came. */
export function tidied(word: string, lexicon: Lexicon): string {
  const shortened = [word, ...unstretched(word)];
  const clipped = shortened.filter((reading) => reading.length > 4 && reading.endsWith('in'));
  const readings = [...shortened, ...clipped.map((reading) => `${reading}g`)];
  return (
    readings.find((reading) => isListed(reading, lexicon)) ??
    shortened.find((reading) => lexicon.isName(reading)) ??
    word
  );
}

/** Each of the first few held letters may stand for two or for one: HEEELLLOOO is HELLO. */
function unstretched(word: string, runs = 5): string[] {
  const held = /(\p{L})\1{2,}/u;
  if (runs === 0 || !held.test(word)) return [word];
  return ['$1$1', '$1'].flatMap((letters) => unstretched(word.replace(held, letters), runs - 1));
}

/** Numbers, initials and other alphabets are beyond a dictionary's say, so they get the benefit of the doubt. */
export const isRealWord = (word: string, lexicon: Lexicon) =>
  word.length <= 3 || /[^a-z]/.test(word) || isListed(word, lexicon) || lexicon.isName(word);

/** The real words that an invented one adds an affix to: SPOON for SPOONISH. */
export function coinedFrom(word: string, lexicon: Lexicon): string[] {
  return [
    ...SUFFIXES.flatMap((suffix) => stemsBefore(word, suffix)),
    ...PREFIXES.filter((prefix) => word.startsWith(prefix)).map((prefix) => word.slice(prefix.length)),
  ].filter((stem) => stem.length > 2 && lexicon.entry(stem)?.familiar);
}

/** The fewest familiar words that spell this one, if a short phrase does. */
export function runTogether(word: string, lexicon: Lexicon): string[] | undefined {
  if (word.length > LONGEST) return undefined;
  const familiar = (part: string) =>
    lexicon.entry(part)?.familiar ||
    (part.length > 3 && inflectedFrom(part, lexicon).some((stem) => lexicon.entry(stem)?.familiar));
  const split = (rest: string, count: number): string[] | undefined => {
    if (count === 1) return familiar(rest) ? [rest] : undefined;
    for (let cut = rest.length - 1; cut > 0; cut--) {
      const tail = familiar(rest.slice(0, cut)) && split(rest.slice(cut), count - 1);
      if (tail) return [rest.slice(0, cut), ...tail];
    }
    return undefined;
  };
  // Almost anything can be spelt from enough tiny words, so they must average over two and a half letters.
  for (let count = 2; count <= 4 && count * 2.5 <= word.length; count++) {
    const parts = split(word, count);
    if (parts) return parts;
  }
  return undefined;
}
