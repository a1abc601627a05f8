import type { Link } from '../../show/client/link.ts';
import type { Say } from '../../show/wire/catalogue.ts';
import type { ClockView } from '../../show/wire/state.ts';
import { useSecondsLeft } from '../ui/hooks.ts';
import { messages } from './messages.ts';

const HURRY_SECONDS = 5;

interface Props {
  link: Link;
  say: Say;
  clock: ClockView | null;
  cluesLeft?: number | null;
}

export function Gauges({ link, say, clock, cluesLeft = null }: Props) {
  const seconds = useSecondsLeft(link, clock);
  const timeLabel = clock?.running ? messages.gaugeSeconds : messages.gaugeHeld;
  return (
    <>
      {cluesLeft !== null && (
        <p class="gauge">
          <b>{say(cluesLeft)}</b> {say(messages.gaugeCluesLeft({ count: cluesLeft }))}
        </p>
      )}
      {seconds !== null && (
        <p class={seconds <= HURRY_SECONDS ? 'gauge hurry' : 'gauge'} role="timer">
          <b>{say(seconds)}</b> {say(timeLabel({ count: seconds }))}
        </p>
      )}
    </>
  );
}
