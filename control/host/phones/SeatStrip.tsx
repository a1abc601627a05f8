import { PRIVATE_SCREENS } from '../../../show/wire/phones.ts';
import { SEATS } from '../../../show/wire/terms.ts';
import { useFeed } from '../../ui/hooks.ts';
import type { PageProps } from '../page.ts';
import { useCurrentOrNextGame } from '../use-current-or-next-game.ts';
import { verdictOn } from './screen-words.ts';
import './seat-strip.css';

/** Whose private screen is connected, and whose has the current word. */
export function SeatStrip({ link, view }: PageProps) {
  const { players } = useCurrentOrNextGame({ link, view });
  const screens = useFeed(link, 'privateScreens');
  if (!screens) return null;
  // With the shared monitor in use, a seat with no screen is not news.
  const shown =
    screens.givers.link === 'none'
      ? SEATS
      : PRIVATE_SCREENS.filter((screen) => screens[screen].link !== 'none');
  return (
    <ul class="seat-strip" aria-label="Private screens">
      {shown.map((screen) => {
        const name = screen === 'givers' ? 'Monitor' : players[screen];
        const { words, sign, tone } = verdictOn(screens[screen]);
        return (
          <li key={screen} class={`seat-${screens[screen].link}`} title={`${name}: ${words}`}>
            <b class={tone} aria-hidden="true">
              {sign}
            </b>
            <span class="seat-name">{name}</span>
            <span class="unseen">: {words}</span>
          </li>
        );
      })}
    </ul>
  );
}
