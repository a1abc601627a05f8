import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { MAX_BYTES } from './origin.ts';

export const STRANGER_LIMITS = {
  /** Those beyond this many are closed once they have had a second in which to show a token. */
  most: 256,
  mostEver: 2048,
  secondsToAsk: 10,
  /** A page's files are fetched without a token, and a phone's link may be slow. */
  secondsAfterAsking: 30,
  bytes: MAX_BYTES,
  unanswered: 8,
};

/** A whole audience may come from a proxy's one address, each phone with several connections while its page loads. */
export const GUEST_STRANGER_LIMITS = { ...STRANGER_LIMITS, most: 4096, mostEver: 8192 };

interface Stranger {
  address: string | undefined;
  /** In sweeps, which stand still while the server does. */
  since: number;
  until: number;
  unanswered: number;
  /** What it had sent by its last request. A proxy uses one connection for many visitors. */
  bytesBefore: number;
}

/**
 * Limits the connections that have shown no token. Every connection begins as one, so a newcomer is never turned
 * away: room is made by closing the oldest from the address that has most.
 */
export class Strangers {
  private readonly waiting = new Map<Socket, Stranger>();
  private sweeps = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    server: Server,
    private readonly limits = STRANGER_LIMITS,
  ) {
    server.on('connection', (socket: Socket) => this.add(socket));
  }

  /** The connection has shown a token, and these limits no longer hold for it. */
  admit(socket: Socket): void {
    this.waiting.delete(socket);
    if (this.waiting.size) return;
    clearInterval(this.timer);
    this.timer = undefined;
  }

  /** Notes a request, and says whether it is to be answered. */
  mayAsk({ socket }: IncomingMessage, response: ServerResponse): boolean {
    const stranger = this.waiting.get(socket);
    if (stranger) {
      stranger.until = this.sweeps + this.limits.secondsAfterAsking;
      stranger.bytesBefore = socket.bytesRead;
      response.once('close', () => stranger.unanswered--);
      if (++stranger.unanswered > this.limits.unanswered) this.close(socket);
    }
    return !socket.destroyed;
  }

  private add(socket: Socket): void {
    const until = this.sweeps + this.limits.secondsToAsk;
    this.waiting.set(socket, {
      address: socket.remoteAddress,
      since: this.sweeps,
      until,
      unanswered: 0,
      bytesBefore: 0,
    });
    socket.once('close', () => this.admit(socket));
    this.timer ??= setInterval(() => this.sweep(), 1000).unref();
    if (this.waiting.size > this.limits.mostEver) this.thin([...this.waiting], this.limits.mostEver / 2);
  }

  private sweep(): void {
    this.sweeps++;
    for (const [socket, { until, bytesBefore }] of this.waiting)
      if (this.sweeps >= until || socket.bytesRead - bytesBefore > this.limits.bytes) this.close(socket);
    this.thin(
      [...this.waiting].filter(([, { since }]) => this.sweeps > since + 1),
      this.limits.most,
    );
  }

  /** Closes all but `most` of these. Each address keeps its newest before any keeps a second. */
  private thin(strangers: [Socket, Stranger][], most: number): void {
    const counts = new Map<Stranger['address'], number>();
    const ranked = strangers.reverse().map(([socket, { address }]) => {
      const newer = counts.get(address) ?? 0;
      counts.set(address, newer + 1);
      return { socket, newer };
    });
    for (const { socket } of ranked.sort((a, b) => a.newer - b.newer).slice(most)) this.close(socket);
  }

  private close(socket: Socket): void {
    this.admit(socket);
    socket.destroy();
  }
}
