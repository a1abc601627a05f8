import { useFeed } from '../../ui/hooks.ts';
import type { PageProps } from '../page.ts';
import { EarlierSounds } from './EarlierSounds.tsx';
import { Faders } from './Faders.tsx';
import { Output } from './Output.tsx';
import { Soundboard } from './Soundboard.tsx';
import './sound.css';

export function SoundPage({ link }: PageProps) {
  const sound = useFeed(link, 'sound');
  if (!sound) return null;
  return (
    <div class="sound">
      <div class="stack">
        <Faders link={link} levels={sound.levels} />
        <Output link={link} sound={sound} />
        <EarlierSounds link={link} />
      </div>
      <Soundboard link={link} sound={sound} />
    </div>
  );
}
