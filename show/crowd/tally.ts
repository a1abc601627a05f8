import { fold } from '../rounds/judge/spoken.ts';
import type { Say } from '../wire/catalogue.ts';
import type { CrowdCount, CrowdResult } from '../wire/crowd.ts';
import { earliestRight, type Guess, type Member, type Round } from './crowd.ts';
import type { CrowdQuestion } from './question.ts';

const standing = (round: Round | undefined): [Member, Guess[]][] =>
  [...(round?.guesses ?? [])].filter(([{ removed }]) => !removed);

export function resultOf(round: Round | undefined, question: CrowdQuestion, say: Say): CrowdResult {
  const all = standing(round);
  const hints = all.flatMap(([, guesses]) => earliestRight(guesses)?.hint ?? []);
  // An undo may have taken back a hint that someone had it on.
  const given = hints.reduce((most, hint) => Math.max(most, hint), question.hint);
  const byHint = Array.from({ length: given }, (_, index) => ({
    hint: say(question.nameOf(index + 1)),
    had: hints.filter((hint) => hint === index + 1).length,
  }));
  return { had: hints.length, of: all.length, byHint };
}

/** Until the answer is shown, this says nothing of who is right. */
export function countOf(round: Round | undefined, question: CrowdQuestion, say: Say): CrowdCount {
  if (!question.shown) {
    const made = standing(round).filter(([, guesses]) => guesses.some(({ hint }) => hint === question.hint));
    return { guesses: made.length };
  }
  const { had, of, byHint } = resultOf(round, question, say);
  return { had, of, first: byHint.find((each) => each.had)?.hint ?? null };
}

export interface SameGuess {
  text: string;
  right: boolean;
  by: Set<Member>;
}

/** A guess with no letters, such as an emoji, goes by its text. */
export const soundOf = (text: string): string => fold(text) || text;

/** Guesses that sound alike are one, in the spelling that came first. The commonest lead. */
export function distinctGuesses(round: Round | undefined): SameGuess[] {
  const byText = new Map<string, SameGuess>();
  const bySound = new Map<string, SameGuess>();
  for (const [member, guesses] of standing(round)) {
    for (const { text, points } of guesses) {
      let same = byText.get(text);
      if (!same) {
        const sound = soundOf(text);
        same = bySound.get(sound) ?? { text, right: points > 0, by: new Set() };
        bySound.set(sound, same);
        byText.set(text, same);
      }
      same.by.add(member);
    }
  }
  return [...bySound.values()].sort((one, other) => other.by.size - one.by.size);
}
