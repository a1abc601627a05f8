import type { ClueAdvice } from '../../wire/advice.ts';
import type { IllegalKind } from '../../wire/terms.ts';
import { areOpposites, explain, kinship } from './kinship.ts';
import type { Lexicon } from './lexicon.ts';
import { countWords, isHyphenated, keyWords, wordsOf } from './spoken.ts';
import { coinedFrom, isRealWord, runTogether, tidied } from './vocabulary.ts';

type Doubt = [IllegalKind, string];

export function judgeClue(
  password: string,
  clue: string,
  rules: { oppositesBanned: boolean },
  lexicon: Lexicon,
): ClueAdvice {
  const secret = wordsOf(password);
  const said = wordsOf(clue).map((word) => tidied(word, lexicon));
  if (said.length === 0) return { flags: [], reasons: [] };
  if (kinship(said.join(''), secret.join(''), lexicon)?.tie === 'same') {
    return { flags: ['giveaway'], reasons: ['It is the password itself'] };
  }
  const doubts = [...givesAway(secret, said, clue, lexicon), ...misshapen(said, clue, lexicon)];
  if (rules.oppositesBanned && areOpposites(said.join(''), secret.join(''), lexicon)) {
    doubts.push([
      'opposite',
      `${said.join(' ').toUpperCase()} is an opposite of ${secret.join(' ').toUpperCase()}`,
    ]);
  }
  return { flags: doubts.map(([flag]) => flag), reasons: doubts.map(([, reason]) => reason) };
}

function givesAway(secret: string[], said: string[], clue: string, lexicon: Lexicon): Doubt[] {
  const whole = secret.join('');
  const phrases = said.map((_, start) => said.slice(start, start + secret.length).join(''));
  if (countWords(clue) > 1 && phrases.includes(whole)) return [['giveaway', 'It has the password in it']];
  for (const heard of keyWords(said)) {
    for (const hidden of new Set([...keyWords(secret), whole])) {
      const kin = kinship(heard, hidden, lexicon);
      if (kin) return [['form', explain(heard, hidden, kin)]];
    }
  }
  return [];
}

function misshapen(said: string[], clue: string, lexicon: Lexicon): Doubt[] {
  const doubts: Doubt[] = [];
  const count = countWords(clue);
  if (count > 1) doubts.push(['multiword', `It is ${count} words`]);
  if (isHyphenated(clue)) doubts.push(['hyphenated', 'It has a hyphen']);
  const [word] = said;
  if (!word || said.length > 1 || isRealWord(word, lexicon)) return doubts;
  if (lexicon.needsHyphen(word)) return [['hyphenated', `${word.toUpperCase()} is written with a hyphen`]];
  const parts = runTogether(word, lexicon);
  // An affix may happen to be a word as well, as in SPOONLESS.
  const coined = coinedFrom(word, lexicon).length > 0 && !lexicon.isPhrase(word);
  if (parts && !coined) return [['multiword', `It runs ${parts.join(' + ').toUpperCase()} together`]];
  return [['made-up', `${word.toUpperCase()} is not in the dictionary; allow it if it is a name`]];
}
