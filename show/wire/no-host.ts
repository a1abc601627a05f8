import type { Format } from './terms.ts';
import type { Verdict } from './typed.ts';

/** What a seat may do in the host's place. */
export interface SeatControls {
  /** On a spoken clue or guess. Only someone who sees the word has any. */
  rulings: Verdict[];
  /** This seat gave the clue, so the ruling is theirs to make. */
  gave: boolean;
  inTime: boolean;
  giveUp: boolean;
  /** The label of the button that sends `go-on`. */
  goOn: string | null;
  /** The command that the pause button sends. */
  hold: 'pause' | 'resume' | null;
  /** `raise` and `agree` both send `appeal`. `line` is what the appeal would do. */
  appeal: { step: 'raise' | 'wait' | 'agree'; line: string } | null;
  /** Between single games: what can be played next. */
  lobby: { format: Format; games: { format: Format; name: string }[] } | null;
}
