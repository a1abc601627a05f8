import { join } from 'node:path';
import { startServer } from '../../electron/server/start.ts';
import { ROOT } from '../support/folders.ts';

export const startIn = (dataDir) =>
  startServer({
    dataDir,
    port: 0,
    packs: [],
    lan: false,
    inspectStately: false,
    desktop: false,
    distDir: join(ROOT, 'dist'),
  });

/** Keeps games of Super Password going, with one miss in every five commands. */
export function nextCommand({ awaiting, revision }) {
  return { type: { start: 'start', next: 'next' }[awaiting] ?? (revision % 5 ? 'right' : 'wrong') };
}

export function timed(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** From taking a command to having synced it and written every screen's view to its socket. */
export function timeCommand({ parts }) {
  const command = nextCommand(parts.show.state());
  let sent = Number.NaN;
  parts.events.prependOnceListener('published', () => {
    sent = performance.now();
  });
  const began = performance.now();
  parts.send(command);
  return sent - began;
}
