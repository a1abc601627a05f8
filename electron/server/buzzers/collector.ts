import type { TimedPress } from '../../../show/rounds/race/fair-order.ts';

/** How far a phone may date its press back, to make up for its network. */
export const BACKDATE_MS = 150;
const WIRED_MS = 4;

/** How long a first press waits for an earlier one that is still on its way. */
export function collectingWindow({ devices, phones }: { devices: number; phones: number }): number {
  if (devices + phones <= 1) return 0;
  return phones ? BACKDATE_MS + WIRED_MS : WIRED_MS;
}

/** How long to wait for other presses, and how to empty every port at the end of that. */
export interface Waiting {
  ms: number;
  drain(): Promise<unknown>;
}

/** Holds the presses of one race until every source has had its say. */
export class Collector {
  private waiting: { presses: TimedPress[]; timer: NodeJS.Timeout } | null = null;

  constructor(private readonly decide: (presses: TimedPress[]) => void) {}

  get busy(): boolean {
    return this.waiting !== null;
  }

  /** With no window, these presses and any that are waiting are decided before this returns. */
  add(presses: TimedPress[], { ms, drain }: Waiting): void {
    if (ms === 0) this.decide([...this.take(), ...presses]);
    else if (this.waiting) this.waiting.presses.push(...presses);
    else {
      const timer = setTimeout(async () => {
        await drain();
        if (this.waiting?.timer === timer) this.decide(this.take());
      }, ms);
      this.waiting = { presses: [...presses], timer };
    }
  }

  /** Gives up the waiting presses undecided. */
  take(): TimedPress[] {
    const { presses = [], timer } = this.waiting ?? {};
    clearTimeout(timer);
    this.waiting = null;
    return presses;
  }
}
