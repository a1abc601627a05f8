import type { Command } from '../../../show/wire/commands.ts';

import { useFeed } from '../../ui/hooks.ts';
import type { PageProps } from '../page.ts';
import { sendOrHint } from '../send-or-hint.ts';
import { QuickSound } from '../sound/QuickSound.tsx';

/** What the room hears and sees, apart from the game. */
export function RoomStrip(props: PageProps) {
  const { link, view } = props;
  const blackout = useFeed(link, 'look')?.blackout ?? false;
  const closing = view.cover === 'closing';
  const { name, on, toggle } = view.interruption;

  const button = (label: string, pressed: boolean, command: Command) => (
    <button type="button" aria-pressed={pressed} onClick={() => sendOrHint(link, command)}>
      {label}
    </button>
  );
  return (
    <section class="room-strip" aria-label="Sound and picture">
      <QuickSound {...props} />
      <div class="room-keys">
        {button('Blackout', blackout, { type: 'blackout', on: !blackout })}
        {button('Closing screen', closing, { type: 'cover', cover: closing ? null : 'closing' })}
        {button(name, on, toggle.command)}
      </div>
    </section>
  );
}
