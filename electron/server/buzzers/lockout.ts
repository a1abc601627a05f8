import { initialTransition, transition } from 'xstate';
import { fairOrder, type TimedPress } from '../../../show/rounds/race/fair-order.ts';
import {
  counts,
  isOpen,
  type LockoutEvent,
  type LockoutSnapshot,
  lockoutMachine,
  winnerOf,
} from '../../../show/rounds/race/race-chart.ts';
import { Collector } from './collector.ts';

export interface LockoutSetting {
  drain(): Promise<unknown>;
  /** From 0 up to 1. */
  draw(): number;
  /** Presses have been judged. `winner` is set if they have just decided a race. */
  judged(winner: string | null): void;
}

/** Runs the lockout chart, giving it presses in the order they were made. */
export class Lockout {
  snapshot: LockoutSnapshot = initialTransition(lockoutMachine)[0];
  /** The chart's moves that nobody has yet been told of. */
  readonly moves = [{ snapshot: this.snapshot, event: 'start' }];
  private readonly collector: Collector;

  constructor(private readonly setting: LockoutSetting) {
    this.collector = new Collector(setting.drain, (presses) => this.decide(presses));
  }

  get armed(): boolean {
    return isOpen(this.snapshot);
  }

  get winner(): string | null {
    return winnerOf(this.snapshot);
  }

  send(event: LockoutEvent): void {
    if (event.type === 'clear' || event.type === 'recognise') this.collector.take();
    if (!this.snapshot.can(event)) return;
    [this.snapshot] = transition(lockoutMachine, this.snapshot, event);
    this.moves.push({ snapshot: this.snapshot, event: event.type });
  }

  press(presses: TimedPress[], windowMs: number): void {
    // Only a press that could win starts the wait, so that a false start cannot shorten it.
    const contested = this.armed && presses.some((press) => counts(this.snapshot.context, press));
    if (contested || (this.collector.busy && windowMs > 0)) this.collector.add(presses, windowMs);
    else this.decide(presses);
  }

  private decide(presses: TimedPress[]): void {
    const { armed, snapshot } = this;
    const order = armed
      ? fairOrder(snapshot.context, presses, this.setting.draw())
      : presses.toSorted((a, b) => a.at - b.at);
    for (const { player, at, tied } of order) this.send({ type: 'press', player, at, tied });
    this.setting.judged(armed ? this.winner : null);
  }
}
