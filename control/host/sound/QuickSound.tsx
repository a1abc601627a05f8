import { useFeed } from '../../ui/hooks.ts';
import type { PageProps } from '../page.ts';
import { type LevelProps, MuteButton, useFader } from './levels.tsx';
import './quick-sound.css';

/** It never holds the keyboard, since the arrows and Page Down are the host's keys. */
function MusicFader(props: LevelProps) {
  return (
    <label>
      <span>Music</span>
      <input
        type="range"
        tabIndex={-1}
        onFocus={(event) => event.currentTarget.blur()}
        {...useFader(props, 'music')}
      />
    </label>
  );
}

/** The mute and the music fader on one line, for the Play page. */
export function QuickSound({ link }: PageProps) {
  const levels = useFeed(link, 'sound')?.levels;
  return (
    <div class="quick-sound">
      {levels && <MuteButton link={link} levels={levels} />}
      {levels && <MusicFader link={link} levels={levels} />}
    </div>
  );
}
