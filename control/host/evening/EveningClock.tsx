import { useEffect, useState } from 'preact/hooks';
import { clockWords } from '../../../show/wire/evening-clock.ts';
import type { PageProps } from '../page.ts';
import './evening-desk.css';

const REDRAW_MS = 5000;

/** Elapsed time against the slot, and when the evening will end at this pace. */
export function EveningClock({ view: { eveningClock } }: PageProps) {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw(Date.now()), REDRAW_MS);
    return () => clearInterval(timer);
  }, []);
  if (!eveningClock) return null;
  const { elapsed, ends, over } = clockWords(eveningClock, Date.now());
  return (
    <p class="evening-clock">
      <b>{elapsed}</b>
      <span class={over ? 'bad' : ''}>{ends}</span>
    </p>
  );
}
