import { useState } from 'preact/hooks';
import { SEATS } from '../../../show/wire/terms.ts';
import { useFeed } from '../../ui/hooks.ts';
import type { PageProps } from '../page.ts';
import { QrCode } from '../phones/QrCode.tsx';
import { useCurrentOrNextGame } from '../use-current-or-next-game.ts';

/** Everyone can see this page, so a code is taken down once its seat has a phone or a game is on. */
export function JoinCodes({ link, view }: PageProps) {
  const { players } = useCurrentOrNextGame({ link, view });
  const joining = useFeed(link, 'joining');
  const screens = useFeed(link, 'privateScreens');
  const [again, setAgain] = useState<string | null>(null);
  if (!joining || !screens) return null;
  const { addresses, open } = joining;
  if (!addresses)
    return open ? (
      <p class="problem">
        This computer is on no network. Join a Wi-Fi or a phone’s hotspot: it needs no internet.
      </p>
    ) : (
      <button type="button" class="primary" onClick={() => link.tell({ type: 'phones', on: true })}>
        Let phones join
      </button>
    );
  if (view.eveningClock)
    return (
      <ul class="join-codes">
        <li>
          <b>Everyone scans this, and taps their name</b>
          <QrCode text={addresses.waiting} label="QR code for everyone" />
        </li>
      </ul>
    );
  return (
    <ul class="join-codes">
      {SEATS.map((seat, place) => {
        // Partners may have been swapped.
        const playing = view.state.awaiting !== 'start' && view.podiums;
        const left = playing ? playing.a.people.some((person) => person.seat === seat) : place < 2;
        const joined = screens[seat].link !== 'none';
        const wanted = !joined && view.state.awaiting === 'start';
        return (
          <li key={seat} class={left ? 'join-a' : 'join-b'}>
            <b>{players[seat]}</b>
            <span>{left ? 'Left team' : 'Right team'}</span>
            {wanted || again === seat ? (
              <QrCode text={addresses[seat]} label={`QR code for ${players[seat]}`} />
            ) : (
              <p class={joined ? 'joined good' : 'joined bad'}>{joined ? '✓ Joined' : 'No phone'}</p>
            )}
            {!wanted && (
              <button type="button" class="quiet" onClick={() => setAgain(again === seat ? null : seat)}>
                {again === seat ? 'Hide the code' : 'Show the code'}
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
