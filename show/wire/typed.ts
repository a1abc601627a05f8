import type { ClueAdvice, GuessAdvice } from './advice.ts';
import type { Seat } from './terms.ts';

export const VERDICTS = ['right', 'wrong', 'close', 'illegal'] as const;
/** The host's ruling on a clue or a guess. */
export type Verdict = (typeof VERDICTS)[number];
export const isVerdict = (type: string): type is Verdict => (VERDICTS as readonly string[]).includes(type);

export type TypedKind = 'clue' | 'guess';

/** A typed clue or guess, as anyone may see it. */
export interface TypedLine {
  kind: TypedKind;
  seat: Seat;
  /** Null for a clue that gives a word away. */
  text: string | null;
  ruling: Verdict | null;
}

/** What was typed and what the judge made of it. Both may name the secret. */
export type Judged = { text: string } & (
  | { kind: 'clue'; advice: ClueAdvice; withheld: boolean }
  | {
      kind: 'guess';
      advice: GuessAdvice;
      /** With no host: it was close, and they may try once more. */
      again?: true;
    }
);

/** What a seat may type in this turn. */
export interface Typing {
  kind: TypedKind;
  /** It changes with the turn and with the word, and says nothing of either. */
  turn: string;
  /** False while what was sent waits for its ruling, or the show waits. */
  open: boolean;
  /** The phone offers a field for it. */
  offered: boolean;
}

/** The answer to `check-clue`, in the show's language. Empty if the judge has no doubt. */
export interface ClueWarnings {
  warnings: string[];
}

declare module './feeds.ts' {
  interface Feeds {
    /** Phones offer a field for clues and guesses, even with a host. */
    typedPlay: boolean;
  }
}
