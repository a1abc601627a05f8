import type { ClueAdvice } from '../../wire/advice.ts';
import { lettersIn } from '../../wire/letters.ts';
import { fold } from './spoken.ts';

const LOOK_ALIKES: Record<string, string> = {
  0: 'o',
  1: 'i',
  3: 'e',
  4: 'a',
  5: 's',
  7: 't',
  '@': 'a',
  $: 's',
};

// Cyrillic and Greek letters that pass for Latin ones.
const [FOREIGN, LATIN] = ['авекмнорстухіѕјαβεζηικμνορτυχ', 'abekmhopctyxisjabezhikmnoptyx'];
for (const [place, letter] of [...FOREIGN].entries()) LOOK_ALIKES[letter] = LATIN.charAt(place);

const undisguised = (text: string) => text.toLowerCase().replace(/./gu, (sign) => LOOK_ALIKES[sign] ?? sign);
const undoubled = (letters: string) => letters.replace(/(.)\1+/gu, '$1');

/** The word's letters are there to be read, in order, however they are spaced, accented or stretched. */
function spellsOut(word: string, clue: string, language: string): boolean {
  const readings = [fold, (text: string) => lettersIn(text, language)];
  return readings.some((read) =>
    [clue, undisguised(clue)].some((written) => {
      const [hidden, shown] = [read(word), read(written)];
      const stretched = shown.length > hidden.length && undoubled(shown) === undoubled(hidden);
      return hidden !== '' && (shown.includes(hidden) || stretched);
    }),
  );
}

/** Whether a guesser who read this clue could read the word off it. It is stricter than what is illegal. */
export function showsWord(
  word: string,
  clue: string,
  language: string,
  judge: (word: string, clue: string) => ClueAdvice,
): boolean {
  const isKin = (text: string) =>
    judge(word, text).flags.some((flag) => flag === 'giveaway' || flag === 'form');
  return spellsOut(word, clue, language) || isKin(clue) || isKin(clue.replace(/[^\p{L}\p{N}\p{M}]/gu, ''));
}
