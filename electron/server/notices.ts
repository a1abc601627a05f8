import { CHECK_AREAS, type Check, type CheckArea, type Feeds, type Notice } from '../../show/wire/feeds.ts';
import type { Connections } from './net/connections.ts';

const INFO_MS = 7000;

/** What the host is told: notices, and the preflight checks. */
export class Notices {
  private readonly standing = new Map<string, Notice & { dismissed: boolean; fade?: NodeJS.Timeout }>();
  private checks: Feeds['preflight'] = {};

  constructor(private readonly connections: Connections) {}

  raise(id: string, level: Notice['level'], text: string): void {
    const old = this.standing.get(id);
    if (old?.text === text && level !== 'info') return;
    clearTimeout(old?.fade);
    if (level === 'fault' || id.startsWith('damaged')) console.error(`watchword: ${text}`);
    const fade = level === 'info' ? setTimeout(() => this.clear(id), INFO_MS).unref() : undefined;
    this.standing.set(id, { id, level, text, dismissed: false, fade });
    this.send();
  }

  /** A dismissed notice stays quiet until it has cleared or has something new to say. */
  dismiss(id: string): void {
    const notice = this.standing.get(id);
    if (notice) notice.dismissed = true;
    this.send();
  }

  clear(id: string): void {
    clearTimeout(this.standing.get(id)?.fade);
    if (this.standing.delete(id)) this.send();
  }

  check(area: CheckArea, check: Check): void {
    this.checks = { ...this.checks, [area]: check };
    this.connections.feed('preflight', this.checks);
  }

  /** What the host is being told. */
  get shown(): Notice[] {
    return [...this.standing.values()].flatMap(({ id, level, text, dismissed }) =>
      dismissed ? [] : { id, level, text },
    );
  }

  get preflight() {
    const checks = CHECK_AREAS.flatMap((area) => {
      const check = this.checks[area];
      return check ? { area, remedy: '', ...check } : [];
    });
    return { ready: checks.every(({ ok }) => ok), checks };
  }

  private send(): void {
    this.connections.feed('notices', this.shown);
  }
}
