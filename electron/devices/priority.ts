import { constants, setPriority } from 'node:os';

/**
 * For a process that stamps presses as it reads them, so that other programs do not make it late.
 * Only Windows lets an ordinary user do this.
 */
export function raisePriority(): void {
  if (process.platform !== 'win32') return;
  try {
    setPriority(constants.priority.PRIORITY_ABOVE_NORMAL);
  } catch {
    // A managed PC may forbid it, and the show runs all the same.
  }
}
