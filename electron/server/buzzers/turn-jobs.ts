import type { Press } from '../../../show/rounds/race/race-chart.ts';
import type { Command } from '../../../show/wire/commands.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { isSeat, type Seat } from '../../../show/wire/terms.ts';
import type { Parts } from '../parts.ts';
import type { Roster } from './roster.ts';

/** A press this soon after a pass was meant for the same word: nobody reads a new one so fast. */
export const TOGETHER_MS = 700;

/** False if the game has moved on and refuses it, which is no fault of whoever pressed. */
export function sendIfPossible(parts: Parts<'send'>, command: Command): boolean {
  try {
    parts.send(command);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** What a buzzer does in its owner's turn: pass, review the clues, or say "I have it". */
export class TurnJobs {
  lit: Seat | null = null;
  private readonly doneAt = { pass: Number.NEGATIVE_INFINITY, review: Number.NEGATIVE_INFINITY };

  constructor(
    private readonly parts: Parts<'cue' | 'events' | 'now' | 'send' | 'show'>,
    private readonly roster: Roster,
    private readonly changed: () => void,
  ) {
    // Whoever passed the word: a buzzer, a phone, the host or the clock.
    parts.events.on('cues', (cues) => {
      if (cues.some(({ name }) => name === 'pass' || name === 'time-up')) this.doneAt.pass = parts.now();
    });
  }

  light(seat: Seat | null): void {
    if (seat === this.lit) return;
    this.lit = seat;
    this.changed();
  }

  press(job: 'pass' | 'review' | 'have-it', { player, at }: Press, debounced: boolean): void {
    // Under a cover the game is off the air, and players fiddle with their buttons.
    if (this.parts.show.covered()) return;
    if (job !== 'have-it') {
      if (debounced && at < this.doneAt[job] + TOGETHER_MS) return;
      if (sendIfPossible(this.parts, { type: job })) this.doneAt[job] = this.parts.now();
    } else if (isSeat(player) && !this.lit) {
      this.light(player);
      this.parts.cue([{ name: 'buzz', ...this.roster.about(player) }]);
    }
  }
}
