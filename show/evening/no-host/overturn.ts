import type { Command } from '../../wire/commands.ts';
import { Refusal } from '../../wire/refusal.ts';
import type { Turn } from '../../wire/terms.ts';
import { isVerdict, type Judged, type Verdict } from '../../wire/typed.ts';
import type { Show } from '../show.ts';
import { inPlay, momentOf } from '../state.ts';

/** These only set up the next guess, so they can be taken back with the ruling before them. */
const BEFORE_A_GUESS = ['clue', 'pick', 'play', 'guess'];

export interface LastRuling {
  verdict: Verdict;
  turn: Turn;
  typed: Judged | undefined;
  /** How many steps of the game stood before it. */
  depth: number;
}

/** The ruling that can still be overturned: the show has not gone on from it. */
export function lastRuling(show: Show): LastRuling | null {
  const { past } = show.journal.current;
  const depth = past.findLastIndex(({ step }) => !BEFORE_A_GUESS.includes(step.command.type));
  const step = past[depth]?.step;
  if (!step || !isVerdict(step.command.type) || !inPlay(show.state) || show.interruption.on) return null;
  const { turn, awaiting } = momentOf(show.stateAt(depth))?.status ?? {};
  const gaveUp = awaiting === 'solve' && step.command.type === 'wrong' && !step.typed;
  return turn && !gaveUp ? { verdict: step.command.type, turn, typed: step.typed, depth } : null;
}

/** What takes a ruling's place. An illegal clue has none: its turn is played again. */
export const reversalOf = (verdict: Verdict): Command | null =>
  verdict === 'illegal' ? null : { type: verdict === 'right' ? 'wrong' : 'right' };

/** Takes the last ruling back and makes the opposite one, without asking the judge again. */
export function overturn(show: Show) {
  const ruling = lastRuling(show);
  if (!ruling) throw new Refusal(409, 'There is no ruling to overturn.');
  while (show.journal.current.past.length > ruling.depth) show.travel('undo');
  const reversal = reversalOf(ruling.verdict);
  if (reversal) return show.command(reversal, ruling.typed);
  if (show.clock.hold === 'undo') show.resume();
  return [];
}
