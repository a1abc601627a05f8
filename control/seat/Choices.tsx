import { useEffect, useState } from 'preact/hooks';
import type { Say } from '../../show/wire/catalogue.ts';
import type { SeatView } from '../../show/wire/seat-view.ts';
import { messages } from './messages.ts';

/** A double tap, or a teammate's tap at the same moment, must not pass the next word too. */
const SETTLE_MS = 500;

function useSettled(word: string): boolean {
  const [settledOn, setSettledOn] = useState(word);
  useEffect(() => {
    const timer = setTimeout(() => setSettledOn(word), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [word]);
  return settledOn === word;
}

export function Choices({
  say,
  view,
  choose,
}: {
  say: Say;
  view: SeatView;
  choose(type: 'pass' | 'play'): void;
}) {
  // Where words have no list, the hint says which is in play.
  const row = (view.secret ?? view).rows.findIndex(({ state }) => state === 'current');
  const settled = useSettled(`${row} ${view.hint}`);
  return (
    <div class="choices">
      <button type="button" disabled={!settled} onClick={() => choose('pass')}>
        {say(messages.pass())}
      </button>
      {view.can.play && (
        <button type="button" class="primary" onClick={() => choose('play')}>
          {say(messages.play())}
        </button>
      )}
    </div>
  );
}
