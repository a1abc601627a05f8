import { clockWords } from '../../show/wire/evening-clock.ts';
import type { EveningClock } from '../../show/wire/host-view.ts';
import { useLaptopTime } from './laptop-time.ts';

export function EveningTime({ clock }: { clock: EveningClock }) {
  const { elapsed, ends, over } = clockWords(clock, useLaptopTime());
  return (
    <p class="evening-time">
      <span>{elapsed}</span> <span class={over ? 'over' : ''}>{ends}</span>
    </p>
  );
}

/** What is left of an interval or a video, since the presenter has their back to the screen. */
export function Countdown({ endsAt }: { endsAt: number }) {
  const seconds = Math.max(0, Math.round((endsAt - useLaptopTime()) / 1000));
  return (
    <p role="timer" class="gauge">
      <b>{`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`}</b> left
    </p>
  );
}
