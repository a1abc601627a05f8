import { randomUUID } from 'node:crypto';
import { Refusal } from '../../../show/wire/refusal.ts';

const KEPT_MS = 30 * 60_000;

/** Holds the file last previewed until the host says yes. Only one is held, and not for ever: it may be large. */
export class PreviewSlot<T> {
  private held: { id: string; value: T } | undefined;
  private latest = '';
  private timer: NodeJS.Timeout | undefined;

  /** Files may finish reading out of turn: it is the one asked for last that is held. */
  async hold(read: () => Promise<T>): Promise<{ id: string; value: T }> {
    const id = randomUUID();
    this.latest = id;
    const value = await read();
    if (this.latest === id) {
      this.clear();
      this.held = { id, value };
      this.timer = setTimeout(() => this.clear(), KEPT_MS).unref();
    }
    return { id, value };
  }

  get(id: string): T {
    if (this.held?.id !== id)
      throw new Refusal(409, 'That preview is no longer open. Choose the file again.');
    return this.held.value;
  }

  clear(): void {
    clearTimeout(this.timer);
    this.held = undefined;
  }
}
