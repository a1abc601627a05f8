import type { Command } from '../wire/commands.ts';
import type { Cue } from '../wire/cues.ts';
import type { Feeds } from '../wire/feeds.ts';
import { KEYS, type Keys } from '../wire/keys.ts';
import { CLOSE_FULL, CLOSE_REFUSED, type ToScreen, type ToServer, type Views } from '../wire/protocol.ts';
import type { Screen } from '../wire/terms.ts';
import { ServerTime } from './server-time.ts';

const PING_MS = 1000;
/** Phones leave dead sockets open, so silence is the only sign that the link has gone. */
const STALE_MS = 2500;
const GIVE_UP_MS = 5000;
const RETRY_MS = 400;

export type LinkStatus = 'connecting' | 'live' | 'stale' | 'refused';

interface Topics<S extends Screen> {
  /** `cues` is empty after undo, redo and reconnecting. */
  view: [view: Views[S], cues: Cue[]];
  /** Every cue, with a view or without. */
  cues: [cues: Cue[]];
  feed: [name: keyof Feeds];
  status: [status: LinkStatus];
}

/** A page's connection to the show. It reconnects by itself. */
export class Link<S extends Screen = Screen> {
  view: Views[S] | null = null;
  /** `performance.now()` when the view came, to count its clock down from. */
  viewAt = 0;
  status: LinkStatus = 'connecting';
  /** `performance.now()` when the link stopped being live, until it is again. */
  lostAt: number | undefined;
  /** The show had no room for this page when it last tried. */
  full = false;
  readonly feeds: Partial<Feeds> = {};
  readonly serverTime = new ServerTime();
  readonly params = new URLSearchParams(location.search);

  private socket!: WebSocket;
  private heardAt = 0;
  /** Only a ping sent since this `performance.now()` can prove the link live. */
  private doubtedAt = 0;
  private lastId = 0;
  private readonly waiting = new Map<
    number,
    { resolve(result: unknown): void; reject(error: Error): void }
  >();
  private readonly listeners = new Set<{ topic: string; listener: (...args: never) => void }>();

  /** A page that holds no secret may stay quiet for a while between pings, to spare the Wi-Fi. */
  constructor(private readonly quietMs = 0) {
    this.connect();
    setInterval(() => this.watch(), PING_MS);
    document.addEventListener('visibilitychange', () => this.watch());
  }

  /** The shared keys serve until the show has sent its games' own. */
  get keys(): Keys {
    return this.feeds.keys ?? KEYS;
  }

  /** Returns the function that stops listening. */
  on<T extends keyof Topics<S>>(topic: T, listener: (...args: Topics<S>[T]) => void): () => void {
    const entry = { topic, listener };
    this.listeners.add(entry);
    return () => this.listeners.delete(entry);
  }

  /** Calls the listener with the feed's value now, if there is one, and on each change. */
  onFeed<K extends keyof Feeds>(name: K, listener: (value: Feeds[K]) => void): () => void {
    const tell = (changed: keyof Feeds) => {
      if (changed === name && name in this.feeds) listener(this.feeds[name] as Feeds[K]);
    };
    tell(name);
    return this.on('feed', tell);
  }

  /** Rejects with the refusal's words. Nothing is queued: a ruling must not arrive late. */
  send<Result = unknown>(command: Command): Promise<Result> {
    return new Promise((resolve, reject) => {
      const id = ++this.lastId;
      if (this.post({ t: 'command', id, command })) this.waiting.set(id, { resolve, reject });
      else reject(new Error('Not connected to the show. Reconnecting…'));
    });
  }

  /** For commands whose refusal leaves nothing to do. */
  tell(command: Command): void {
    this.send(command).catch(() => {});
  }

  /** Counts the link as stale until the show answers a new ping. */
  doubt(): void {
    this.doubtedAt = performance.now();
    if (this.status === 'live') this.setStatus('stale');
    this.ping();
  }

  /** Fetches an `/api` route with the host's key, and throws a refusal's words. */
  async api(path: string, init: RequestInit = {}): Promise<Response> {
    const response = await fetch(path, { ...init, headers: { Authorization: `Bearer ${this.token}` } });
    if (!response.ok) throw new Error((await response.json()).error);
    return response;
  }

  /** Adds this page's token to a `/files` path. */
  fileUrl(path: string): string {
    return `${path}${path.includes('?') ? '&' : '?'}token=${encodeURIComponent(this.token)}`;
  }

  private get token(): string {
    return this.params.get('token') ?? '';
  }

  private connect(): void {
    const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/socket${location.search}`);
    this.socket = socket;
    this.heardAt = Date.now();
    socket.onopen = () => {
      this.serverTime.reset();
      this.ping();
    };
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = ({ code }) => {
      this.full = code === CLOSE_FULL;
      this.drop(code === CLOSE_REFUSED);
    };
  }

  private drop(refused: boolean): void {
    this.socket.onclose = this.socket.onmessage = this.socket.onopen = null;
    this.socket.close();
    this.heardAt = Number.POSITIVE_INFINITY;
    for (const { reject } of this.waiting.values()) reject(new Error('The link to the show dropped.'));
    this.waiting.clear();
    this.setStatus(refused ? 'refused' : 'stale');
    if (!refused) setTimeout(() => this.connect(), RETRY_MS + (Math.random() * this.quietMs) / 4);
  }

  /** Wall time, because a sleeping phone's monotonic clock stands still. */
  private watch(): void {
    const silence = Date.now() - this.heardAt;
    if (silence > GIVE_UP_MS && this.status !== 'live') this.drop(false);
    else if (silence > STALE_MS + this.quietMs && this.status === 'live') this.doubt();
    else if (silence >= this.quietMs || this.status !== 'live') this.ping();
  }

  private ping(): void {
    this.post({ t: 'ping', sent: performance.now() });
  }

  private post(message: ToServer): boolean {
    if (this.socket.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    return true;
  }

  private receive(message: ToScreen): void {
    // What was queued while a phone slept may be old, and can arrive before any timer runs.
    if (this.status === 'live' && Date.now() - this.heardAt > STALE_MS + this.quietMs) this.doubt();
    this.heardAt = Date.now();
    if (message.t === 'view') {
      this.view = message.view as Views[S];
      this.viewAt = performance.now();
      if (this.status === 'connecting') this.setStatus('live');
      this.emit('view', this.view, message.cues);
    }
    if (message.t === 'view' || message.t === 'cues') {
      if (message.cues.length) this.emit('cues', message.cues);
    } else if (message.t === 'feed') {
      Object.assign(this.feeds, { [message.name]: message.value });
      this.emit('feed', message.name as keyof Feeds);
    } else if (message.t === 'pong') {
      this.serverTime.sample(message.sent, message.now, performance.now());
      // Only a prompt answer proves that no newer view is still on its way.
      if (performance.now() - message.sent > STALE_MS) this.setStatus('stale');
      else if (message.sent >= this.doubtedAt) this.setStatus('live');
    } else {
      const caller = this.waiting.get(message.id);
      this.waiting.delete(message.id);
      if (message.error) caller?.reject(new Error(message.error));
      else caller?.resolve(message.result);
    }
  }

  private setStatus(status: LinkStatus): void {
    if (status === this.status) return;
    this.status = status;
    this.lostAt = status === 'live' ? undefined : (this.lostAt ?? performance.now());
    this.emit('status', status);
  }

  private emit<T extends keyof Topics<S>>(topic: T, ...args: Topics<S>[T]): void {
    for (const entry of this.listeners) if (entry.topic === topic) Reflect.apply(entry.listener, null, args);
  }
}
