import { useEffect } from 'preact/hooks';
import type { Link } from '../../show/client/link.ts';
import type { GiversView } from '../../show/wire/seat-view.ts';
import { Fit } from '../ui/Fit.tsx';
import { Gauges } from './Gauges.tsx';
import { Message } from './Message.tsx';
import { NoLink } from './NoLink.tsx';
import { SecretPanel } from './SecretPanel.tsx';
import { useLiveView } from './use-live-view.ts';

function waiting({ givers, confirmed }: GiversView) {
  if (!givers.length) return { headline: 'Stand by', hint: 'The givers’ words will appear here.' };
  if (confirmed) return { headline: 'Stand by', hint: 'Your next word will appear here.' };
  return {
    headline: `Turn this screen to ${givers.join(' and ')}`,
    hint: 'It stays blank until the host confirms that no guesser can see it.',
  };
}

/** The one screen that the givers share when there are no phones. */
export function MonitorPage({ link }: { link: Link<'givers'> }) {
  const view = useLiveView(link);
  useEffect(() => {
    document.title = 'Watchword: givers’ monitor';
  }, []);
  if (!view) return <NoLink status={link.status} />;

  return (
    <div class="screen">
      <header class="top">
        <div class="who">
          <h1>
            <Fit text={view.givers.join(' and ') || 'Watchword'} />
          </h1>
          <p>Givers only</p>
        </div>
        {view.rehearsal && <strong class="rehearsing">Rehearsal</strong>}
        <Gauges link={link} clock={view.clock} />
      </header>
      <main>{view.secret ? <SecretPanel secret={view.secret} /> : <Message {...waiting(view)} />}</main>
    </div>
  );
}
