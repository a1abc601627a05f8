import type { Say } from '../../show/wire/catalogue.ts';
import type { SeatView } from '../../show/wire/seat-view.ts';
import { messages } from './messages.ts';
import { useSettled } from './use-settled.ts';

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
