import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { messages as m } from '../../../show/crowd/messages.ts';
import { fold, wordsOf } from '../../../show/rounds/judge/spoken.ts';
import type { Say } from '../../../show/wire/catalogue.ts';
import { CROWD_LIMITS } from '../../../show/wire/crowd.ts';
import { CrowdRefusal } from './refusal.ts';

/** Model-written, for the show's other languages, which the library lacks. Each is refused only as a whole word. */
const RUDE_WORDS = new Set(
  `puta puto polla mierda joder cabron gilipollas pendejo verga maricon chinga chingada culero
  merde putain pute salope connard connasse encule couille couilles nique batard
  scheisse arschloch arsch fotze ficken fick ficker wichser hure hurensohn schlampe nazi hitler`.split(/\s+/),
);

let english: RegExpMatcher | undefined;

/** One line, without what could hide in it, turn it round or pile up over the lines beside it. */
export const oneLine = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/\s/g, ' ')
    .replace(/(?!\u200c|\u200d)[\p{C}\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/(\p{M}{3})\p{M}+/gu, '$1')
    .replace(/ +/g, ' ')
    .trim();

/** A name that fits the stage. */
export function tidyName(given: string): string {
  const name = oneLine(given);
  if (!/[\p{L}\p{N}]/u.test(name)) throw new CrowdRefusal(400, m.emptyName());
  if ([...name].length > CROWD_LIMITS.name)
    throw new CrowdRefusal(400, m.longName({ most: CROWD_LIMITS.name }));
  return name;
}

export function isRude(name: string): boolean {
  english ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  const words = wordsOf(name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(/\d+/g, ' '));
  // Joining ordinary words up would find rude ones across them, so only a word that is spelled out is joined.
  const spelledOut = words.filter((word) => word.length < 3).join('');
  return (
    [name, words.join(' '), spelledOut].some((reading) => english?.hasMatch(reading)) ||
    [...words, spelledOut, fold(name)].some((word) => RUDE_WORDS.has(word))
  );
}

/** An animal and a number, which need no agreement in any language. */
export function generatedName(say: Say, isTaken: (name: string) => boolean): string {
  const animals = say(m.animals()).split(',');
  const any = (count: number) => Math.floor(Math.random() * count);
  for (let most = 50; ; most *= 2) {
    const name = `${animals[any(animals.length)]?.trim().slice(0, 20)} ${1 + any(most)}`;
    if (!isTaken(name)) return name;
  }
}
