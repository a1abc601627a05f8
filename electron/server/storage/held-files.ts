import { setTimeout as delay } from 'node:timers/promises';

/** On Windows a virus scanner, the indexer or a sync program holds files open. This long is not yet a fault. */
export const HELD_MS = 10_000;
const PAUSE_MS = 400;

/** Windows gives the same codes for a read-only folder, but there it is making a file that fails. */
export function isHeldOpen(error: unknown): boolean {
  if (process.platform !== 'win32') return false;
  const { code = '', syscall = '' } = (error ?? {}) as NodeJS.ErrnoException;
  return code === 'EBUSY' || (['EPERM', 'EACCES'].includes(code) && !['open', 'mkdir'].includes(syscall));
}

/** Repeats `attempt` for as long as a hold may last, and lets the show go on meanwhile. */
export async function whileHeld<T>(attempt: () => T | Promise<T>, isHeld = isHeldOpen): Promise<T> {
  const until = performance.now() + HELD_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!isHeld(error) || performance.now() >= until) throw error;
      await delay(PAUSE_MS);
    }
  }
}
