import { MATERIAL } from '../../show/games/material.ts';
import { kinship } from '../../show/rounds/judge/kinship.ts';
import type { Lexicon } from '../../show/rounds/judge/lexicon.ts';
import { isInflection, wordsIn } from '../../show/rounds/judge/other-languages.ts';
import { countWords, fold, isHyphenated, keyWords, wordsOf } from '../../show/rounds/judge/spoken.ts';
import { isRealWord } from '../../show/rounds/judge/vocabulary.ts';
import { isEnglish } from '../../show/wire/letters.ts';
import type { Concern } from '../../show/wire/library.ts';
import type { Item } from '../../show/wire/material.ts';

/** Past these lengths the board has to shrink the letters, and the back row loses them. */
const LONGEST = { word: 16, answer: 32 };

const shown = (text: string) => (text.length > 40 ? `${text.slice(0, 39)}…` : text);

/** What a producer would query in an item. None of it stops the item being played. */
export function concernsOf(item: Item, lexicon: Lexicon, language = 'en'): Concern[] {
  const concerns: Concern[] = [];
  const raise = (field: Concern['field'], word: string, doubt: string | undefined) => {
    if (doubt) concerns.push({ field, text: `${shown(word)} ${doubt}.` });
  };
  const { kind, answer, words, spares = [] } = item;
  const { wordCount, doubts } = MATERIAL[kind];

  if (wordCount === 0) raise('answer', answer, answer && oddity(answer, lexicon, language));
  else if (answer.length > LONGEST.answer) raise('answer', answer, 'is too long to read on the board');
  else if (answer.includes('\ufffd')) raise('answer', answer, oddity(answer, lexicon, language));

  const giveaway = isEnglish(language) ? giveawayOf(item, lexicon) : giveawayIn(language, item);
  [...words, ...spares].forEach((word, index, all) => {
    if (!word) return;
    const doubt =
      all.indexOf(word) < index ? 'is used twice' : (giveaway(word) ?? oddity(word, lexicon, language));
    raise(index < words.length ? index : 'spares', word, doubt);
  });

  for (const { index, doubt } of doubts?.(words, language) ?? []) {
    const word = words[index];
    if (word) raise(index, word, doubt);
  }
  return concerns;
}

function oddity(word: string, lexicon: Lexicon, language: string): string | undefined {
  if (word.includes('\ufffd')) return 'has a letter that was lost when the file was saved';
  if (word.length > LONGEST.word) return 'is too long to read on the board';
  if (/^[-+$£€]?\d[-\d.,:/]*%?$/.test(word)) return 'is a number';
  const plain = /^[A-Z]+$/.test(word);
  if (!plain && isHyphenated(word)) return 'is hyphenated';
  if (!plain && /\p{L} ?[/(]\p{L}/u.test(word))
    return 'looks like two forms of a word. Keep one, and put the other under "also"';
  if (!isEnglish(language)) return wordsIn(word, language).length > 1 ? 'is more than one word' : undefined;
  if (!plain && countWords(word) > 1) return 'is more than one word';
  if (word.length < 2) return 'is very short';
  const spoken = plain ? word.toLowerCase() : fold(word);
  return spoken && isRealWord(spoken, lexicon) ? undefined : 'is not in the dictionary';
}

/** Returns the test for this item's words. */
function giveawayOf({ answer, also = [] }: Item, lexicon: Lexicon): (word: string) => string | undefined {
  const accepted = also.map(fold);
  const spoken = wordsOf(answer.slice(0, 2 * LONGEST.answer));
  const parts = [...new Set([...keyWords(spoken), spoken.join('')])].filter(Boolean);
  return (word) => {
    const said = word.length > LONGEST.answer ? '' : fold(word);
    if (!said) return undefined;
    if (accepted.includes(said)) return 'is one of the accepted answers';
    const tied = parts.some(
      (part) => part === said || (mayBeKin(said, part) && kinship(said, part, lexicon)),
    );
    return tied ? `gives away the answer, ${shown(answer)}` : undefined;
  };
}

/** The same test with no dictionary: only the answer's own words and their regular forms are found. */
function giveawayIn(language: string, { answer, also = [] }: Item): (word: string) => string | undefined {
  const spoken = (text: string) => wordsIn(text.slice(0, 2 * LONGEST.answer), language);
  const accepted = also.map((text) => spoken(text).join(''));
  const parts = [...spoken(answer), spoken(answer).join('')];
  return (word) => {
    const said = spoken(word).join('');
    if (!said) return undefined;
    if (accepted.includes(said)) return 'is one of the accepted answers';
    const tied = parts.some((part) => part === said || isInflection(said, part, language));
    return tied ? `gives away the answer, ${shown(answer)}` : undefined;
  };
}

/** Tracing roots is slow over a large file. Related words start alike, as MICE and MOUSE do, or overlap. */
const mayBeKin = (a: string, b: string) =>
  !/\d/.test(a + b) && (a[0] === b[0] || a.includes(b.slice(0, 3)) || b.includes(a.slice(0, 3)));
