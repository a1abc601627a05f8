import { lastRuling, overturn } from '../../../show/evening/no-host/overturn.ts';
import type { Show } from '../../../show/evening/show.ts';
import { spareIfSeen } from '../../../show/evening/views/host.ts';
import type { Cue } from '../../../show/wire/cues.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { Seat } from '../../../show/wire/terms.ts';
import type { Parts } from '../parts.ts';
import type { Publisher } from '../show/publisher.ts';

const LAPSE_MS = 20_000;

/** The ruling that has gone may have shown the room a word that is now in play again. With no spare, it stays. */
function replaceSeen(show: Show): Cue[] {
  const spare = spareIfSeen(show);
  try {
    return spare ? show.command(spare) : [];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** One player asks for the last ruling to be overturned, and the show waits for the other team's answer. */
export class Appeals {
  private open: { seat: Seat; show: Show; revision: number; heldClock: boolean } | null = null;
  private lapse: NodeJS.Timeout | undefined;

  constructor(
    parts: Parts<'events' | 'onClose'>,
    private readonly publisher: Publisher,
  ) {
    parts.events.on('published', () => {
      const { open } = this;
      const { show, holds } = publisher;
      if (open && (open.show !== show || open.revision !== show.revision || holds.cover)) this.drop();
    });
    parts.onClose(() => clearTimeout(this.lapse));
  }

  raise(seat: Seat): void {
    const { show, holds } = this.publisher;
    if (!lastRuling(show)) throw new Refusal(409, 'There is no ruling to appeal against.');
    const heldClock = show.clockView?.running ?? false;
    if (heldClock) show.pause();
    this.open = { seat, show, revision: show.revision, heldClock };
    holds.appeal = seat;
    this.lapse = setTimeout(() => this.drop(), LAPSE_MS);
    this.publisher.publish('appeal');
  }

  uphold(seat: Seat): void {
    const { show } = this.publisher;
    const { players } = show.order.seated;
    const raisedBy = this.open?.seat;
    if (!raisedBy) return;
    this.close();
    show.note(`${players[raisedBy]} and ${players[seat]} overturned the last ruling`);
    const cues = overturn(show);
    this.publisher.publish('appeal', [...cues, ...replaceSeen(show)]);
  }

  drop(): void {
    if (!this.open) return;
    this.close();
    this.publisher.publish('appeal');
  }

  private close(): void {
    clearTimeout(this.lapse);
    if (this.open?.heldClock) this.open.show.resume();
    this.open = null;
    this.publisher.holds.appeal = null;
  }
}
