import { useEffect, useRef, useState } from 'preact/hooks';
import type { Link } from '../../show/client/link.ts';
import type { Command } from '../../show/wire/commands.ts';
import type { SeatView } from '../../show/wire/seat-view.ts';

const MISSED_MS = 2500;

/** Sends a tap with the revision that was on screen, so that it cannot land on a later word. */
export function useTaps(link: Link) {
  const [missed, setMissed] = useState(false);
  /** The revision at which a tap has counted, or is on its way. Any other there is the rest of a double tap. */
  const tapped = useRef<number | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setMissed(false), MISSED_MS);
    return () => clearTimeout(timer);
  }, [missed]);

  function tap({ revision }: SeatView, command: Command): void {
    if (tapped.current === revision) return;
    tapped.current = revision;
    link.send({ ...command, revision }).then(
      () => setMissed(false),
      () => {
        tapped.current = null;
        setMissed(true);
      },
    );
  }
  return { missed, tap };
}
