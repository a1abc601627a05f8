import { EventEmitter, once } from 'node:events';
import { join } from 'node:path';
import { type UtilityProcess, utilityProcess } from 'electron';
import type { Notice } from '../../show/wire/feeds.ts';
import type { FromShell, ToShell } from '../server/displays/protocol.ts';
import type { ServerOptions } from '../server/parts.ts';

const RETRY_MS = 500;
const TRIES_ON_SAME_PORT = 4;
const TRIES = 20;
const STOP_MS = 3000;

type Events = { [M in ToShell as M['t']]: [M] };

/** The show server in a process of its own, started again whenever it dies. `failed` means for good. */
export class ShowServer extends EventEmitter<Events> {
  private child: UtilityProcess | null = null;
  private ready = false;
  private stopping = false;
  private failures = 0;
  /** Known once the server has run. Pages find it there again by themselves. */
  private port: number | undefined;
  private guestPort: number | undefined;

  constructor(private readonly options: ServerOptions) {
    super();
    this.start();
  }

  /** Dropped while the server is down: each `ready` is the cue to tell it afresh. */
  post(message: FromShell): void {
    if (this.ready) this.child?.postMessage(message);
  }

  notify(id: string, level: Notice['level'], text: string): void {
    this.post({ t: 'notice', id, level, text });
  }

  async stop(): Promise<void> {
    this.stopping = true;
    const { child } = this;
    if (!child) return;
    if (this.ready) this.post({ t: 'stop' });
    else child.kill();
    await once(child, 'exit', { signal: AbortSignal.timeout(STOP_MS) }).catch(() => child.kill());
  }

  private start(): void {
    if (this.stopping) return;
    const port = this.failures < TRIES_ON_SAME_PORT ? (this.port ?? this.options.port) : 0;
    // If something has taken the guests' port in mid-show, the room must still get its show back.
    const lastResort = this.guestPort !== undefined && this.failures >= TRIES_ON_SAME_PORT;
    const guestPort = lastResort ? 0 : (this.guestPort ?? this.options.guestPort);
    const script = join(this.options.distDir, 'node', 'server.js');
    const child = utilityProcess.fork(script, [JSON.stringify({ ...this.options, port, guestPort })], {
      serviceName: 'Watchword show',
    });
    this.child = child;

    let reason = 'The show stopped as it was starting.';
    child.on('message', (message: ToShell) => {
      if (message.t !== 'failed') return this.receive(message);
      reason = message.reason;
      child.kill();
    });
    child.once('exit', () => {
      this.child = null;
      this.failures = this.ready ? 0 : this.failures + 1;
      this.ready = false;
      if (this.stopping) return;
      if (this.port === undefined || this.failures >= TRIES) this.emit('failed', { t: 'failed', reason });
      else setTimeout(() => this.start(), this.failures ? RETRY_MS : 0);
    });
  }

  private receive(message: ToShell): void {
    if (message.t === 'ready') {
      this.ready = true;
      if (this.port !== undefined)
        this.notify('restarted', 'warning', 'The show stopped, and has been started again where it was.');
      this.port = Number(new URL(message.desk.host).port);
      const guestPort = message.guestUrl ? Number(new URL(message.guestUrl).port) : undefined;
      if (this.guestPort !== undefined && guestPort !== this.guestPort)
        this.notify(
          'guest-port',
          'warning',
          `The guest port has moved. Lead the tunnel or proxy to ${message.guestUrl}.`,
        );
      this.guestPort = guestPort;
    }
    (this as EventEmitter).emit(message.t, message);
  }
}
