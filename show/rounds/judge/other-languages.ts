import type { ClueAdvice, GuessAdvice } from '../../wire/advice.ts';
import { languageName } from '../../wire/language-names.ts';
import { baseOf, capitalsIn, lettersIn } from '../../wire/letters.ts';
import type { IllegalKind } from '../../wire/terms.ts';
import { countWords, isHyphenated } from './spoken.ts';

/** All that the judge knows of a language that it has no dictionary for. An ending is added, or replaces another. */
const GRAMMAR: Record<string, { articles: string; endings: string }> = {
  es: { articles: 'el la los las un una unos unas', endings: 's es z>ces' },
  fr: { articles: 'le la les l un une des du', endings: 's x al>aux' },
  de: { articles: 'der die das den dem ein eine', endings: 'e n en er s' },
};

const listed = (language: string, part: 'articles' | 'endings') =>
  GRAMMAR[baseOf(language)]?.[part].split(' ') ?? [];

/** A line's words, by their letters. A flashcard's EL PERRO is the word PERRO. */
export function wordsIn(text: string, language: string): string[] {
  const words = text
    .split(/[\s'’‐-–-]+/)
    .map((word) => lettersIn(word, language))
    .filter(Boolean);
  return words.length > 1 && listed(language, 'articles').includes(words[0] ?? '') ? words.slice(1) : words;
}

/** One is the other with a regular ending. */
export const isInflection = (one: string, other: string, language: string): boolean =>
  Math.min(one.length, other.length) > 2 &&
  listed(language, 'endings').some(
    (ending) => inflected(one, ending) === other || inflected(other, ending) === one,
  );

function inflected(word: string, ending: string): string | undefined {
  const [added = '', dropped = ''] = ending.split('>').reverse();
  return word.endsWith(dropped) ? word.slice(0, word.length - dropped.length) + added : undefined;
}

export function judgeClueIn(language: string, password: string, clue: string): ClueAdvice {
  const [secret, said] = [wordsIn(password, language), wordsIn(clue, language)];
  const [heard, hidden] = [clue, password].map((text) => capitalsIn(text.trim(), language));
  const whole = secret.join('');
  const doubts: [IllegalKind, string][] = [];
  if (whole && said.join('') === whole) doubts.push(['giveaway', 'It is the password itself']);
  else {
    const isForm = (word: string) => [whole, ...secret].some((part) => isInflection(word, part, language));
    if (said.includes(whole)) doubts.push(['giveaway', 'It has the password in it']);
    else if (said.some(isForm)) doubts.push(['form', `${heard} looks like a form of ${hidden}`]);
    else if (said.some((word) => word.length > 3 && secret.includes(word)))
      doubts.push(['form', `${heard} is part of ${hidden}`]);
    if (countWords(clue) > 1) doubts.push(['multiword', `It is ${countWords(clue)} words`]);
    if (isHyphenated(clue)) doubts.push(['hyphenated', 'It has a hyphen']);
  }
  return {
    flags: doubts.map(([flag]) => flag),
    reasons: doubts.map(([, reason]) => reason),
    unchecked: `In ${languageName(language)} it cannot check for made-up words, compounds, opposites or most forms of a word`,
  };
}

export function judgeGuessIn(
  language: string,
  answers: readonly string[],
  guess: string,
  rules: { friendly: boolean },
): GuessAdvice {
  const said = wordsIn(guess, language).join('');
  const secrets = answers.map((answer) => wordsIn(answer, language).join('')).filter(Boolean);
  const unchecked = `In ${languageName(language)} it cannot check for most forms of a word`;
  if (secrets.includes(said)) return { verdict: 'match', reasons: ['It is the answer'], unchecked };
  if (secrets.some((secret) => isInflection(said, secret, language)))
    return {
      verdict: rules.friendly ? 'match' : 'close',
      reasons: ['It looks like a form of the answer'],
      unchecked,
    };
  return { verdict: 'miss', reasons: ['It is not spelled like the answer'], unchecked };
}
