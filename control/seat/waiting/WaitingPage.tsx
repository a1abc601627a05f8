import { useEffect } from 'preact/hooks';
import type { Link } from '../../../show/client/link.ts';
import type { Say } from '../../../show/wire/catalogue.ts';
import { Fit } from '../../ui/Fit.tsx';
import { useFeed, useStatus, useView } from '../../ui/hooks.ts';
import { Brand } from '../Brand.tsx';
import { Instruction } from '../Instruction.tsx';
import type { KeepAwake } from '../keep-awake.ts';
import { NoLink } from '../NoLink.tsx';
import { TapToStayAwake } from '../TapToStayAwake.tsx';
import { messages } from './messages.ts';
import { NamePicker } from './NamePicker.tsx';
import './waiting.css';

/** For someone in the evening who has no seat just now, or who has yet to say who they are. */
export function WaitingPage({ link, say, awake }: { link: Link<'waiting'>; say: Say; awake: KeepAwake }) {
  const people = useView(link)?.people ?? [];
  const status = useStatus(link);
  const me = useFeed(link, 'me');
  const own = people.find(({ id }) => id === me);
  useEffect(() => {
    if (own?.up) navigator.vibrate?.([200, 100, 200]);
  }, [own?.up]);
  if (status !== 'live') return <NoLink say={say} status={status} />;

  const picking = !me && !link.params.has('list') && !link.params.has('own') && people.length > 0;
  const { headline = messages.notPlaying(), hint = messages.notPlayingHint() } = own ?? {};
  return (
    <div class={own?.up ? 'screen up' : 'screen'}>
      {own && (
        <header class="top">
          <div class="who">
            <h1>
              <Fit text={own.name} />
            </h1>
          </div>
        </header>
      )}
      <main>
        {picking ? (
          <NamePicker link={link} say={say} people={people} />
        ) : (
          <Instruction say={say} headline={headline} hint={hint} />
        )}
      </main>
      <footer class="foot">
        {!picking && <TapToStayAwake say={say} awake={awake} />}
        <Brand link={link} say={say} />
      </footer>
    </div>
  );
}
