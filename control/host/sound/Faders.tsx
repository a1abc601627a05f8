import { useId } from 'preact/hooks';
import { Card, Switch } from '../../ui/parts.tsx';
import { type LevelProps, MuteButton, useFader } from './levels.tsx';

function Fader({ label, level, ...props }: LevelProps & { label: string; level: 'music' | 'effects' }) {
  const id = useId();
  const fader = useFader(props, level);
  return (
    <div class="sound-fader">
      <label for={id}>{label}</label>
      <b aria-hidden="true">{Math.round(fader.value)}%</b>
      <input id={id} type="range" {...fader} />
    </div>
  );
}

export function Faders(props: LevelProps) {
  return (
    <Card title="Levels" aside={<MuteButton {...props} />}>
      <Fader label="Music" level="music" {...props} />
      <Fader label="Effects" level="effects" {...props} />
      <Switch
        label="Dip the music under effects"
        on={props.levels.ducking}
        onChange={(ducking) => props.link.tell({ type: 'sound-levels', ducking })}
      />
    </Card>
  );
}
