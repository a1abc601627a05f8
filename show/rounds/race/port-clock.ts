/** The offset is drawn from the latest moments that had traffic. Older ones go, so drift cannot build up. */
const MOMENTS_KEPT = 64;
const MOMENT_MS = 100;
/** No stall lasts this long: one of the two clocks stood still, as when a laptop sleeps. */
const LOST_MS = 2000;

/**
 * Rebuilds when a MIDI port's messages were played from the gaps that the driver measured between them.
 * Arrival times alone will not do: after a stall, ports are emptied in any order.
 */
export class PortClock {
  private sum = 0;
  private last = { delta: 0, arrival: 0 };
  private lags: { moment: number; least: number }[] = [];
  /** Add this to a reading to put it on the arrivals' time line. It is best once the port is drained. */
  offset = Number.POSITIVE_INFINITY;

  /** On macOS every message of a packet repeats the packet's delta. */
  constructor(private readonly repeatsDeltas: boolean) {}

  /** Must be given every message, wanted or not. Returns its reading on the port's own time line. */
  read(deltaMs: number, arrival: number): number {
    const sameBurst = arrival - this.last.arrival < deltaMs / 2;
    if (!(this.repeatsDeltas && sameBurst && deltaMs === this.last.delta)) this.sum += deltaMs;
    this.last = { delta: deltaMs, arrival };
    this.noteLag(arrival - this.sum, Math.floor(arrival / MOMENT_MS));
    return this.sum;
  }

  private noteLag(lag: number, moment: number): void {
    if (lag > this.offset + LOST_MS) this.lags = [];
    const latest = this.lags.at(-1);
    if (latest?.moment === moment) {
      latest.least = Math.min(latest.least, lag);
      this.offset = Math.min(this.offset, lag);
    } else {
      this.lags = [...this.lags.slice(1 - MOMENTS_KEPT), { moment, least: lag }];
      this.offset = Math.min(...this.lags.map(({ least }) => least));
    }
  }
}
