import { fold } from '../../show/rounds/judge/spoken.ts';
import { type Respelling, required } from './shared.ts';
import type { Word, Words } from './words.ts';

const CHANGES: Respelling[] = [
  [/our/, 'or'],
  [/([iy])s(?=e|ing|a)/, '$1z'],
  [/re(?=s?$)/, 'er'],
  [/ll/, 'l'],
  [/l(?=s?$|ment|ful)/, 'll'],
  [/[ao]e/, 'e'],
  [/ence/, 'ense'],
  [/ogue/, 'og'],
];

/** Reduces a word to roughly its sound, so that two spellings of one word come out alike. */
const sound = (word: string) =>
  word
    .replace(/ough/, 'o')
    .replace(/que$|ck|c(?![eihy])|q/g, 'k')
    .replace(/(.)\1/g, '$1')
    .replace(/(?<=[gmtx])u?e$/, '')
    .replace(/(?:[ae]?y|ie)$/, 'I')
    .replace(/(?<=.)[aeiouy]+w?(?=.)/g, 'a');

/** Points each British or rarer spelling at the usual American one. */
export function linkSpellings(words: Words): void {
  for (const entry of words.values()) {
    if (!entry.british || entry.american) continue;
    const usual = CHANGES.map((change) => words.get(entry.word.replace(...change))).find(
      (other) => other?.american,
    );
    if (usual) entry.spelling = usual.word;
  }
  for (const entry of words.values()) {
    if (entry.spelling || (entry.name && !(entry.lower && entry.count > 0))) continue;
    const shared = (other: Word) =>
      entry.senses.filter(({ synset }) => other.senses.some((it) => it.synset === synset));
    const usual = entry.senses
      .flatMap(({ synset }) => synset.lemmas.map((lemma) => words.get(fold(lemma))))
      .find((other) => {
        if (!other?.american || other.spelling || other === entry || entry.word.length < 3) return false;
        if (entry.american && standing(other) <= standing(entry)) return false;
        const changed = CHANGES.some((change) => entry.word.replace(...change) === other.word);
        const alike =
          changed || (sound(entry.word) === sound(other.word) && editDistance(entry.word, other.word) <= 3);
        // SWEEP and SWOOP share one sense; two spellings share nearly all of them.
        const senses = entry.senses.filter(({ proper }) => !proper).length;
        return alike && shared(other).length >= (entry.american ? Math.max(1, senses * 0.75) : 1);
      });
    if (usual) entry.spelling = usual.word;
  }
  for (const entry of words.values()) {
    const mayBePlural = entry.word.endsWith('s') && entry.senses.length === 0;
    const singular = mayBePlural ? words.get(entry.word.slice(0, -1)) : undefined;
    if (singular?.spelling && words.has(`${singular.spelling}s`)) entry.spelling ??= `${singular.spelling}s`;
    while (entry.spelling && words.get(entry.spelling)?.spelling)
      entry.spelling = required(words, entry.spelling).spelling;
  }
}

const standing = ({ british, count, senses, word }: Word) =>
  (british ? 0 : 1000) + count + senses.length + 1 / word.length;

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length }, (_, j) => j + 1);
  for (let i = 0; i < a.length; i++) {
    let [diagonal, left] = [i, i + 1];
    row = row.map((above, j) => {
      left = Math.min(left + 1, above + 1, diagonal + (a[i] === b[j] ? 0 : 1));
      diagonal = above;
      return left;
    });
  }
  return row.at(-1) ?? a.length;
}
