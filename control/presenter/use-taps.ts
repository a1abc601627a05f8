import { useEffect, useRef, useState } from 'preact/hooks';
import type { Link } from '../../show/client/link.ts';
import type { Action } from '../../show/wire/keys.ts';
import type { PresenterView } from '../../show/wire/presenter.ts';
import { messageOf } from '../../show/wire/refusal.ts';
import type { Taps } from './props.ts';

const MISSED_MS = 4000;
/** A second touch this soon and this near is the rest of a double tap, whichever button is there by then. */
const DOUBLE = { ms: 350, px: 40 };

/** A handler for the capture phase, which keeps a double tap's second click from every button. */
export function useSingleTaps(): (event: MouseEvent) => void {
  const last = useRef<MouseEvent | null>(null);
  return (event) => {
    const before = last.current;
    const isDouble =
      before &&
      event.timeStamp - before.timeStamp < DOUBLE.ms &&
      Math.hypot(event.clientX - before.clientX, event.clientY - before.clientY) < DOUBLE.px;
    if (isDouble) event.stopPropagation();
    else last.current = event;
  };
}

/** Sends each tap with the stamp that was on screen when the finger came down. */
export function useTaps(link: Link, view: PresenterView, onTap: () => void): Taps {
  const [missed, setMissed] = useState<{ text: string } | null>(null);
  const down = useRef<{ action: Action; stamp: string } | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setMissed(null), MISSED_MS);
    return () => clearTimeout(timer);
  }, [missed]);

  function on(action: Action) {
    const drawn = { action, stamp: view.offers[action]?.stamp ?? '' };
    return {
      onPointerDown() {
        down.current = drawn;
      },
      onClick(event: MouseEvent) {
        // A keyboard's click has no finger, and may follow a touch that slid off.
        const touched = event.detail > 0 ? down.current : null;
        down.current = null;
        if (touched && touched.action !== action) return;
        onTap();
        link.send({ type: 'tap', ...(touched ?? drawn) }).then(
          () => setMissed(null),
          (error) => setMissed({ text: messageOf(error) }),
        );
      },
    };
  }
  return { missed: missed?.text ?? null, on };
}
