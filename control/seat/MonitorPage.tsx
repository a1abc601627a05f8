import { useEffect } from 'preact/hooks';
import type { Link } from '../../show/client/link.ts';
import type { Say } from '../../show/wire/catalogue.ts';
import type { GiversView } from '../../show/wire/seat-view.ts';
import { Fit } from '../ui/Fit.tsx';
import { Gauges } from './Gauges.tsx';
import { Instruction } from './Instruction.tsx';
import type { KeepAwake } from './keep-awake.ts';
import { messages } from './messages.ts';
import { NoLink } from './NoLink.tsx';
import { SecretPanel } from './SecretPanel.tsx';
import { TapToStayAwake } from './TapToStayAwake.tsx';
import { useLiveView } from './use-live-view.ts';

function waiting({ givers, confirmed }: GiversView) {
  if (!givers.length) return { headline: messages.standBy(), hint: messages.noGiversHint() };
  if (confirmed) return { headline: messages.standBy(), hint: messages.nextWordHint() };
  return { headline: messages.turnTo({ givers }), hint: messages.turnToHint() };
}

/** The one screen that the givers share when there are no phones. */
export function MonitorPage({ link, say, awake }: { link: Link<'givers'>; say: Say; awake: KeepAwake }) {
  const view = useLiveView(link);
  useEffect(() => {
    document.title = say(messages.monitorTitle());
  }, [say]);
  if (!view) return <NoLink say={say} status={link.status} />;

  return (
    <div class="screen">
      <header class="top">
        <div class="who">
          <h1>
            <Fit text={say(view.givers) || say(messages.brand())} />
          </h1>
          <p>{say(messages.giversOnly())}</p>
        </div>
        {view.rehearsal && <strong class="rehearsing">{say(messages.rehearsal())}</strong>}
        <Gauges say={say} link={link} clock={view.clock} />
      </header>
      <main>
        {view.secret ? (
          <SecretPanel say={say} secret={view.secret} />
        ) : (
          <Instruction say={say} {...waiting(view)} />
        )}
      </main>
      <TapToStayAwake say={say} awake={awake} />
    </div>
  );
}
