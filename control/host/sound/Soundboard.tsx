import {
  BED_NAMES,
  EFFECT_NAMES,
  EFFECTS,
  type EffectKind,
  REPLACEABLE,
} from '../../../media/audio/catalogue.ts';
import type { Link } from '../../../show/client/link.ts';
import type { SoundState } from '../../../show/wire/sound.ts';
import { useAttempt } from '../../ui/hooks.ts';
import { Card, Problem } from '../../ui/parts.tsx';
import { Pad } from './Pad.tsx';

const ofKind = (...kinds: EffectKind[]) =>
  EFFECT_NAMES.filter((name) => kinds.includes(EFFECTS[name].kind) && REPLACEABLE.includes(name));

const GROUPS = {
  Music: BED_NAMES,
  'Buzzers and rulings': ofKind('call'),
  'During play': ofKind('touch', 'sting'),
  Fanfares: ofKind('fanfare'),
};

export function Soundboard({ link, sound }: { link: Link<'host'>; sound: SoundState }) {
  const { problem, attempt } = useAttempt();
  const aside = (
    <div class="line">
      <span class="soft">The room hears these. A file of your own is matched in level.</span>
      <button type="button" onClick={() => link.tell({ type: 'sound-stop' })}>
        Stop
      </button>
    </div>
  );
  return (
    <Card title="Soundboard" aside={aside}>
      <Problem text={problem} />
      {Object.entries(GROUPS).map(([heading, names]) => (
        <div key={heading} class="sound-group">
          <h3>{heading}</h3>
          <ul>
            {names.map((name) => (
              <Pad key={name} link={link} sound={sound} name={name} attempt={attempt} />
            ))}
          </ul>
        </div>
      ))}
    </Card>
  );
}
