import { type ChildProcess, fork } from 'node:child_process';
import { POLL_MS } from './protocol.ts';

/** Counted in polls, not by the clock, so that a laptop's sleep is not taken for a hang. */
const SILENT_POLLS = { starting: 30, running: 6 };
const RETRY_MS = { first: 250, most: 5000 };
const STOP_MS = 2000;

/** A device process that runs while it has a configuration, and is started again if it dies or hangs. */
export class Supervised<To extends object, From> {
  /** It has died, and the new process has not yet sent a message. */
  down = false;
  private child: ChildProcess | null = null;
  private config: To | null = null;
  private retry: NodeJS.Timeout | undefined;
  private retryMs = RETRY_MS.first;

  constructor(
    private readonly script: string,
    private readonly on: { message(message: From): void; died(): void },
  ) {}

  get wanted(): boolean {
    return this.config !== null;
  }

  configure(config: To | null): void {
    if (JSON.stringify(config) === JSON.stringify(this.config)) return;
    const wasWanted = this.wanted;
    this.config = config;
    if (!config) void this.stop();
    else if (wasWanted) this.send(config);
    else this.start();
  }

  send(message: To): void {
    // With a callback, a process that has just died is no error: its exit is dealt with below.
    this.child?.send(message, () => {});
  }

  /** Resolves once the process has put its lamps out and gone. */
  async stop(): Promise<void> {
    const { child } = this;
    clearTimeout(this.retry);
    this.child = this.config = null;
    this.down = false;
    if (!child?.pid) return;
    const overdue = setTimeout(() => child.kill('SIGKILL'), STOP_MS);
    if (child.connected) child.disconnect();
    await new Promise((resolve) => child.once('exit', resolve));
    clearTimeout(overdue);
  }

  private start(): void {
    const child = fork(this.script, {
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
      execArgv: [],
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    this.child = child;
    let pollsLeft = SILENT_POLLS.starting;
    const watchdog = setInterval(() => --pollsLeft < 0 && child.kill('SIGKILL'), POLL_MS);
    child.on('message', (message) => {
      if (child !== this.child) return;
      pollsLeft = SILENT_POLLS.running;
      this.down = false;
      this.retryMs = RETRY_MS.first;
      this.on.message(message as From);
    });
    const ended = () => {
      clearInterval(watchdog);
      if (child !== this.child) return;
      this.child = null;
      this.down = true;
      this.retry = setTimeout(() => this.start(), this.retryMs);
      this.retryMs = Math.min(this.retryMs * 2, RETRY_MS.most);
      this.on.died();
    };
    child.on('exit', ended).on('error', ended);
    if (this.config) this.send(this.config);
  }
}

/** The device process's own side. It cleans up and ends when the server does, however that ends. */
export function serveParent<In, Out>(
  cleanUp: () => unknown,
): {
  send(message: Out): void;
  listen(listener: (message: In) => void): void;
} {
  async function exit() {
    setTimeout(() => process.exit(), 1000);
    await cleanUp();
    process.exit();
  }
  for (const ending of ['disconnect', 'SIGINT', 'SIGTERM']) process.once(ending, exit);
  if (!process.connected) setImmediate(exit);
  return {
    // With a callback, a parent that has just gone is no error.
    send: (message) => process.send?.(message, () => {}),
    listen: (listener) => process.on('message', (message) => listener(message as In)),
  };
}
