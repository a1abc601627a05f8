import type { Awaiting } from './state.ts';
import type { IllegalKind } from './terms.ts';

interface Advice {
  /** Outside English: what the judge cannot check, and so is left to the host. */
  unchecked?: string;
}

export interface ClueAdvice extends Advice {
  /** Empty when nothing is suspected. A giveaway comes first, since its penalty is the heaviest. */
  flags: IllegalKind[];
  /** One for each flag, in the same order. */
  reasons: string[];
}

export interface GuessAdvice extends Advice {
  verdict: 'match' | 'close' | 'miss';
  reasons: string[];
}

/** The longest word, clue or guess that the judge's assistant will look at. */
export const MAX_JUDGED = 200;

export interface Question {
  word: string;
  also: string[];
  /** Whether a giver chooses the clues. Some are printed, and a try at an answer has none. */
  takesClues: boolean;
}

/** The secrets on the host's desk. */
interface Asked {
  word?: string | null;
  answer?: string | null;
  also?: string[];
  forAnswer?: boolean;
}

/** What a clue or guess made now would be about. */
export function questionIn(
  awaiting: Awaiting,
  { word = null, answer = null, also = [], forAnswer = false }: Asked,
): Question | null {
  const target = forAnswer ? (answer ?? word) : word;
  if (awaiting === 'start' || awaiting === 'next' || !target) return null;
  return { word: target, also: forAnswer || answer === null ? also : [], takesClues: !forAnswer };
}
