import type { Billing } from '../../wire/boards.ts';
import type { MessageValue } from '../../wire/catalogue.ts';
import { messages } from '../messages.ts';

/** Lettering shrinks by this much before a pair lose their initials too. */
const SQUEEZE = 1.5;

const FULL_WIDTH = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/gu;

/** The room that some names take, in letters. A full-width character takes two. */
export const lettersOf = (...names: string[]) => names.join('').replace(FULL_WIDTH, '--').length;

const firstWord = (name: string) => name.split(/\s/)[0] ?? '';

/** The first letter, with its accents. */
export const initialOf = (name: string) => /[\p{Letter}\p{Number}]\p{Mark}*/u.exec(name)?.[0] ?? '';

/** A name of more than `letters` becomes its first word and last initial. No word is ever cut short otherwise. */
export function shorten(name: string, letters: number): string {
  const [first = '', ...rest] = name.split(/\s+/);
  const last = rest.at(-1);
  if (lettersOf(name) <= letters || !last) return name;
  // A number or a tag, as in "Sam Lee (IT)", may be all that tells two people apart.
  return `${first}\u00a0${/^\p{Letter}.{2}/u.test(last) ? `${initialOf(last)}.` : last}`;
}

/** A team's people on one line, in about `letters` if their names can be shortened that far. */
export function peopleOf({ people }: Billing, letters = Number.POSITIVE_INFINITY): MessageValue {
  const [first = '', second] = people;
  if (second === undefined) return shorten(first, letters);
  if (lettersOf(first, second) <= letters) return messages.pair({ first, second });
  const short = { first: shorten(first, 0), second: shorten(second, 0) };
  if (lettersOf(short.first, short.second) <= letters * SQUEEZE) return messages.pair(short);
  return messages.pair({ first: firstWord(first), second: firstWord(second) });
}

export const nameOf = (team: Billing, letters?: number): MessageValue => team.name || peopleOf(team, letters);
