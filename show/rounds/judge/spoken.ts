const LIGATURES: Record<string, string> = { æ: 'ae', œ: 'oe', ß: 'ss', ø: 'o', ł: 'l', đ: 'd' };
const HYPHEN = /[\p{L}\p{N}]\.?[-‐-–−][\p{L}\p{N}]/u;
const WORD = /\d+(?:[.,:]\d+)+|(?:\p{L}\.){2,}(?:\p{L}(?!\p{L}))?|[\p{L}\p{N}]+(?:['&][\p{L}\p{N}]+)*/gu;

/** Lower case with no accents and one kind of apostrophe: nobody can hear the difference. */
const plain = (text: string) =>
  text
    .replace(/[’‘`´ʼ]/g, "'")
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/[æœßøłđ]/g, (letter) => LIGATURES[letter] ?? letter);

/** Letters and digits only, as the lexicon spells its words. */
export const fold = (text: string) => plain(text).replace(/[^\p{L}\p{N}]/gu, '');

/** The folded words of a typed line. Initials such as U.S.A. are one word; hyphens divide. */
export const wordsOf = (text: string) => (plain(text).match(WORD) ?? []).map(fold);

export const isHyphenated = (text: string) => HYPHEN.test(plain(text));

/** How many words were said, counting a hyphenated word as one. */
export const countWords = (text: string) =>
  wordsOf(plain(text).replace(/(?<=[\p{L}\p{N}])\.?[-‐-–−](?=[\p{L}\p{N}])/gu, '')).length;

const FILLERS = new Set(['a', 'an', 'the', 'of', 'and', 'in', 'on', 'to', 'at', 'for']);

/** Drops the little words, unless they are all there is. */
export function keyWords(words: string[]): string[] {
  const kept = words.filter((word) => !FILLERS.has(word));
  return kept.length > 0 ? kept : words;
}
