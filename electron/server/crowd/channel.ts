import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { CROWD_LIMITS } from '../../../show/wire/crowd.ts';
import { CLOSE_FULL, type ToScreen } from '../../../show/wire/protocol.ts';
import { FLOOD } from '../net/message.ts';
import { RateLimiter } from '../net/rate-limiter.ts';
import { Slices } from './slices.ts';

const PROBE_MS = 25_000;
/** A phone this far behind is not reading. It is sent everything afresh when it comes back. */
const MOST_UNREAD = 64 * 1024;
const AS_TEXT = { binary: false };

export interface Phone {
  /** The key that it has joined with. */
  key: string | null;
  send(message: ToScreen): void;
}

export interface ChannelHandlers {
  /** `flooding` is true for a message over the rate limit, which is only to be refused. */
  receive(phone: Phone, text: string, flooding: boolean): void;
  /** What this phone alone is to know. It is sent if it has changed. */
  own(phone: Phone): ToScreen;
  /** A phone has come or gone. */
  counted(): void;
}

interface Connection extends Phone {
  socket: WebSocket;
  /** The latest of the shared messages that it has been sent. */
  edition: number;
  own: string;
  due: 'shared' | 'all' | null;
  heard: boolean;
}

/** The audience's sockets. What they share is encoded once, and all the work is done in slices between other work. */
export class CrowdChannel {
  readonly slices = new Slices();
  private readonly phones = new Set<Connection>();
  private readonly shared = new Map<string, { bytes: Buffer; edition: number }>();
  private edition = 0;
  private handlers: ChannelHandlers | undefined;
  private readonly probe = setInterval(() => this.probeAll(), PROBE_MS).unref();
  private readonly server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: CROWD_LIMITS.messageBytes,
  });

  constructor(private readonly mostPhones = CROWD_LIMITS.phones) {}

  get size(): number {
    return this.phones.size;
  }

  serve(handlers: ChannelHandlers): void {
    this.handlers = handlers;
  }

  accept(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    this.slices.add(() => this.server.handleUpgrade(request, socket, head, (opened) => this.welcome(opened)));
  }

  /** Sets the message of this name for every phone. One that has not changed is not sent again. */
  share(name: string, message: ToScreen): void {
    const bytes = Buffer.from(JSON.stringify(message));
    if (this.shared.get(name)?.bytes.equals(bytes)) return;
    this.shared.set(name, { bytes, edition: ++this.edition });
    for (const phone of this.phones) this.bringUpToDate(phone, 'shared');
  }

  /** What these phones alone know may have changed. */
  retell(phones: Iterable<Phone> = this.phones): void {
    for (const phone of phones) this.bringUpToDate(phone as Connection, 'all');
  }

  close(): void {
    clearInterval(this.probe);
    this.slices.close();
    this.handlers = undefined;
  }

  private welcome(socket: WebSocket): void {
    // The library closes the socket with the right code by itself, as for a message over the limit.
    socket.on('error', () => {});
    if (this.phones.size >= this.mostPhones) {
      socket.close(CLOSE_FULL, `The house is full: ${this.mostPhones} phones are connected.`);
      return;
    }
    const phone: Connection = {
      socket,
      key: null,
      edition: 0,
      own: '',
      due: null,
      heard: true,
      send: (message) => write(socket, JSON.stringify(message)),
    };
    const limiter = new RateLimiter(CROWD_LIMITS.burst, CROWD_LIMITS.perSecond);
    const patience = new RateLimiter(100, 1);
    socket.on('message', (data) => {
      const flooding = !limiter.take();
      if (socket.readyState !== socket.OPEN) return;
      if (flooding && !patience.take()) socket.close(1008, FLOOD);
      else this.slices.add(() => this.handlers?.receive(phone, String(data), flooding));
    });
    socket.on('pong', () => {
      phone.heard = true;
    });
    socket.on('close', () => {
      this.phones.delete(phone);
      this.handlers?.counted();
    });
    this.phones.add(phone);
    this.bringUpToDate(phone, 'shared');
    this.handlers?.counted();
  }

  /** A phone waits in the queue once, and is sent whatever is newest when its turn comes. */
  private bringUpToDate(phone: Connection, due: 'shared' | 'all'): void {
    const queued = phone.due !== null;
    if (phone.due !== 'all') phone.due = due;
    if (queued) return;
    this.slices.add(() => {
      const own = phone.due === 'all' && this.handlers ? JSON.stringify(this.handlers.own(phone)) : phone.own;
      if (own !== phone.own) write(phone.socket, own);
      for (const { bytes, edition } of this.shared.values())
        if (edition > phone.edition) write(phone.socket, bytes);
      phone.own = own;
      phone.edition = this.edition;
      phone.due = null;
    });
  }

  private probeAll(): void {
    for (const phone of this.phones) {
      this.slices.add(() => {
        if (phone.heard) phone.socket.ping();
        else phone.socket.terminate();
        phone.heard = false;
      });
    }
  }
}

function write(socket: WebSocket, data: string | Buffer): void {
  if (socket.bufferedAmount > MOST_UNREAD) socket.terminate();
  else socket.send(data, AS_TEXT);
}
