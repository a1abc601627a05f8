import { useRef, useState } from 'preact/hooks';
import type { LibraryProps } from './shared.ts';

/** An `attempt` that does nothing while its last work is under way, so that a second click or Enter repeats nothing. */
export function useOnce(attempt: LibraryProps['attempt']): { busy: boolean; once: LibraryProps['attempt'] } {
  const [busy, setBusy] = useState(false);
  // The state alone would be a redraw late.
  const underWay = useRef(false);
  async function once(work: () => unknown) {
    if (underWay.current) return false;
    underWay.current = true;
    setBusy(true);
    const done = await attempt(work);
    underWay.current = false;
    setBusy(false);
    return done;
  }
  return { busy, once };
}
