import { holdsSecrets, nameOf, type Output } from '../../../show/wire/displays.ts';
import { SEATS } from '../../../show/wire/terms.ts';
import { useAttempt, useFeed } from '../../ui/hooks.ts';
import { Card, Problem } from '../../ui/parts.tsx';
import type { PageProps } from '../page.ts';
import { useCurrentOrNextGame } from '../use-current-or-next-game.ts';
import { openScreen } from './open-screen.ts';

type Row = [screen: Output, title: string, about: string];

const SHARED: Row[] = [
  ['stage', 'Stage', 'What the room sees'],
  ['stream', 'Stream', 'For OBS or vMix'],
  ['givers', 'Givers’ monitor', 'Faces the two givers'],
  ['house', 'House screen', 'For the room, behind the guessers'],
  ['presenter', 'Presenter', 'The handheld’s page, as a prompter'],
];

export function WindowsCard({ link, view }: PageProps) {
  const { players } = useCurrentOrNextGame({ link, view });
  const open = useFeed(link, 'displays')?.open ?? [];
  const connected = useFeed(link, 'connected');
  const { problem, attempt } = useAttempt();
  const seats = SEATS.map((seat, index): Row => [seat, players[seat], `Seat ${index + 1}`]);

  return (
    <Card title="Windows">
      <ul class="screen-rows">
        {[...SHARED, ...seats].map(([screen, title, about]) => (
          <li key={screen}>
            <p>
              <strong>{title}</strong>
              <span class="soft">{holdsSecrets(screen) ? `${about} · shows passwords` : about}</span>
            </p>
            {Boolean(connected?.[screen]) && <span class="tag good">Live</span>}
            <button
              type="button"
              class="opener"
              aria-label={`${open.includes(screen) ? 'Close' : 'Open'} ${nameOf(screen)}`}
              onClick={() =>
                attempt(() =>
                  open.includes(screen)
                    ? link.send({ type: 'close-screen', screen })
                    : openScreen(link, screen),
                )
              }
            >
              {open.includes(screen) ? 'Close' : 'Open'}
            </button>
          </li>
        ))}
      </ul>
      <Problem text={problem} />
    </Card>
  );
}
