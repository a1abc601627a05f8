import type { GuessAdvice } from '../../wire/advice.ts';
import { explain, kinship } from './kinship.ts';
import type { Lexicon } from './lexicon.ts';
import { fold, keyWords, wordsOf } from './spoken.ts';
import { tidied } from './vocabulary.ts';

/** The best verdict that any accepted answer gives. Friendly matching takes a form as a match. */
export function judgeGuess(
  answers: readonly string[],
  guess: string,
  rules: { friendly: boolean },
  lexicon: Lexicon,
): GuessAdvice {
  const said = wordsOf(guess).map((word) => tidied(word, lexicon));
  const secrets = answers.map(wordsOf).filter((secret) => secret.length > 0 && said.length > 0);
  if (secrets.some((secret) => sameWords(said, secret, lexicon))) {
    return { verdict: 'match', reasons: ['It is the answer'] };
  }
  for (const secret of secrets) {
    const reason = formOf(said, secret, lexicon);
    if (reason) return { verdict: rules.friendly ? 'match' : 'close', reasons: [reason] };
  }
  return { verdict: 'miss', reasons: ['It is not the answer, nor a form of it'] };
}

/**
 * The answers that a guess is short enough to name. GEORGE BUSH is a form of BUSH, and so would be a whole list
 * with BUSH in it. Where no host hears that, a guess may have only one word more than its answer, initials aside.
 */
export function namedAlone(answers: string[], guess: string): string[] {
  const length = (text: string) => keyWords(wordsOf(text)).filter((word) => word.length > 1).length;
  return answers.filter((answer) => length(guess) <= length(answer) + 1 || fold(answer) === fold(guess));
}

function sameWords(said: string[], secret: string[], lexicon: Lexicon): boolean {
  const spellings = (words: string[]) => [
    words.join(''),
    keyWords(words)
      .map((word) => lexicon.entry(word)?.spelling ?? word)
      .join(''),
  ];
  return spellings(said).some((spelling) => spellings(secret).includes(spelling));
}

function formOf(said: string[], secret: string[], lexicon: Lexicon): string | undefined {
  const [heard, hidden] = [keyWords(said), keyWords(secret)];
  const [fewer, more] = heard.length < hidden.length ? [heard, hidden] : [hidden, heard];
  const [heardWhole, hiddenWhole] = [heard.join(''), hidden.join('')];
  if (more.length === 1) {
    const kin = kinship(heardWhole, hiddenWhole, lexicon);
    return kin && explain(heardWhole, hiddenWhole, kin);
  }
  const [guess, answer] = [said, secret].map((words) => words.join(' ').toUpperCase());
  const plural = kinship(heardWhole, hiddenWhole, lexicon)?.tie === 'form';
  if (plural) return `${guess} is a form of ${answer}`;
  // NEW alone does not name NEW YORK.
  const onlyDescribes = fewer.every((word) => lexicon.entry(word)?.describes && word !== more.at(-1));
  if (onlyDescribes || !fewer.every((word) => more.some((other) => kinship(word, other, lexicon))))
    return undefined;
  return fewer === heard ? `${guess} is part of ${answer}` : `${guess} has ${answer} in it`;
}
