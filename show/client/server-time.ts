const SAMPLES_KEPT = 30;

/** Turns this page's times into the server's, trusting the recent ping with the shortest round trip. */
export class ServerTime {
  private samples: { trip: number; offset: number }[] = [];

  sample(sent: number, serverNow: number, received: number): void {
    this.samples.push({ trip: received - sent, offset: serverNow - (sent + received) / 2 });
    if (this.samples.length > SAMPLES_KEPT) this.samples.shift();
  }

  reset(): void {
    this.samples = [];
  }

  /** `pageTime` is an `event.timeStamp` or `performance.now()`. Undefined until a ping has come back. */
  at(pageTime: number): number | undefined {
    const [best] = [...this.samples].sort((a, b) => a.trip - b.trip);
    return best && pageTime + best.offset;
  }
}
