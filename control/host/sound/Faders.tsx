import { useId, useState } from 'preact/hooks';
import type { Link } from '../../../show/client/link.ts';
import type { Levels } from '../../../show/wire/sound.ts';
import { Card, Switch } from '../../ui/parts.tsx';

function Fader(props: { label: string; position: number; onMove(position: number): Promise<unknown> }) {
  const id = useId();
  // The server's echo trails a moving hand, and would drag the knob back.
  const [held, setHeld] = useState<number | null>(null);
  const position = held ?? props.position;
  async function move(to: number) {
    setHeld(to);
    await props.onMove(to).catch(() => {});
    setHeld((latest) => (latest === to ? null : latest));
  }
  return (
    <div class="sound-fader">
      <label for={id}>{props.label}</label>
      <b aria-hidden="true">{Math.round(position)}%</b>
      <input
        id={id}
        type="range"
        min={0}
        max={100}
        step={2}
        value={position}
        onInput={(event) => move(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

export function Faders({ link, levels }: { link: Link<'host'>; levels: Levels }) {
  const command = (changes: Partial<Levels>) => ({ type: 'sound-levels', ...changes });
  const mute = (
    <button
      type="button"
      aria-pressed={levels.muted}
      onClick={() => link.tell(command({ muted: !levels.muted }))}
    >
      Mute
    </button>
  );
  return (
    <Card title="Levels" aside={mute}>
      <Fader label="Music" position={levels.music} onMove={(music) => link.send(command({ music }))} />
      <Fader
        label="Effects"
        position={levels.effects}
        onMove={(effects) => link.send(command({ effects }))}
      />
      <Switch
        label="Dip the music under effects"
        on={levels.ducking}
        onChange={(ducking) => link.tell(command({ ducking }))}
      />
    </Card>
  );
}
