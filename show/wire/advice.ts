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
