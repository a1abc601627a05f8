import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import type { Show } from '../../../show/evening/show.ts';
import { inPlay } from '../../../show/evening/state.ts';
import type { Overlay } from '../../../show/evening/views/snapshot.ts';
import type { Cover } from '../../../show/wire/stage-view.ts';
import type { Seat } from '../../../show/wire/terms.ts';
import type { Store, StoreSpec } from '../storage/store.ts';
import type { Shows } from './shows.ts';

const keptSchema = z.object({
  cover: z.enum(['holding', 'closing']).nullable().catch(null),
  hidden: z.boolean().catch(false),
  pausedBy: z.enum(['host', 'cover']).nullable().catch(null),
});
type Kept = z.infer<typeof keptSchema>;

export const HOLDS_STORE: StoreSpec<Kept> = {
  migrations: [],
  schema: keptSchema,
  initial: { cover: null, hidden: false, pausedBy: null },
};

/** What the host is holding back: the picture, the clock and the words. A crash in a game lets none of them go. */
export class Holds {
  cover: Cover | null = null;
  /** It is not stored, so after a crash the holding screen stands in for it. */
  overlay: Overlay | null = null;
  /** Who has appealed against the last ruling. It is not stored, so a crash ends the appeal. */
  appeal: Seat | null = null;
  hidden = false;
  /** The show whose clock the cover stopped, until the host pauses or resumes it by hand. */
  private heldByCover: Show | null = null;

  constructor(
    private readonly shows: Shows,
    private readonly store: Store<Kept>,
  ) {
    const show = shows.current;
    const { cover, hidden, pausedBy } = inPlay(show.state) ? store.value : HOLDS_STORE.initial;
    Object.assign(this, { cover, hidden, heldByCover: pausedBy === 'cover' ? show : null });
    if (pausedBy) show.pause();
    this.settle();
  }

  setCover(cover: Cover | null, overlay: Overlay | null = null): void {
    this.cover = cover;
    this.overlay = overlay;
    if (cover) return;
    if (this.heldByCover === this.shows.current) this.heldByCover.resume();
    this.heldByCover = null;
  }

  setPaused(paused: boolean): void {
    const show = this.shows.current;
    this.heldByCover = null;
    if (paused) show.pause();
    else show.resume();
    // The players must see the clock that they are running against.
    if (show.clockView?.running) this.setCover(null);
  }

  /** Called after every change, so that no clock runs behind a cover. */
  settle(): void {
    const { cover, hidden } = this;
    const show = this.shows.current;
    if (cover && show.clockView?.running) {
      show.pause();
      this.heldByCover = show;
    }
    const by = this.heldByCover === show ? 'cover' : 'host';
    const kept: Kept = { cover, hidden, pausedBy: show.clock.hold === 'pause' ? by : null };
    if (!isDeepStrictEqual(kept, this.store.value)) this.store.set(kept);
  }
}
