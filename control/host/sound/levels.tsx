import { useState } from 'preact/hooks';
import type { Link } from '../../../show/client/link.ts';
import type { Levels } from '../../../show/wire/sound.ts';

export interface LevelProps {
  link: Link<'host'>;
  levels: Levels;
}

/** The attributes of a range input that sets one level. */
export function useFader({ link, levels }: LevelProps, level: 'music' | 'effects') {
  // The server's echo trails a moving hand, and would drag the knob back.
  const [held, setHeld] = useState<number | null>(null);
  async function onInput({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const to = currentTarget.valueAsNumber;
    setHeld(to);
    await link.send({ type: 'sound-levels', [level]: to }).catch(() => {});
    setHeld((latest) => (latest === to ? null : latest));
  }
  return { min: 0, max: 100, step: 2, value: held ?? levels[level], onInput };
}

export function MuteButton({ link, levels: { muted } }: LevelProps) {
  return (
    <button
      type="button"
      aria-pressed={muted}
      // If a click gave it the keyboard, a stray Enter would press it again.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => link.tell({ type: 'sound-levels', muted: !muted })}
    >
      Mute
    </button>
  );
}
