import type { Link } from '../../show/client/link.ts';
import type { ClockView } from '../../show/wire/state.ts';
import { useSecondsLeft } from '../ui/hooks.ts';

const HURRY_SECONDS = 5;

interface Props {
  link: Link;
  clock: ClockView | null;
  cluesLeft?: number | null;
}

export function Gauges({ link, clock, cluesLeft = null }: Props) {
  const seconds = useSecondsLeft(link, clock);
  return (
    <>
      {cluesLeft !== null && (
        <p class="gauge">
          <b>{cluesLeft}</b> {cluesLeft === 1 ? 'clue left' : 'clues left'}
        </p>
      )}
      {seconds !== null && (
        <p class={seconds <= HURRY_SECONDS ? 'gauge hurry' : 'gauge'} role="timer">
          <b>{seconds}</b> {clock?.running ? 'seconds' : 'held'}
        </p>
      )}
    </>
  );
}
