import { useLayoutEffect } from 'preact/hooks';
import type { Link } from '../../show/client/link.ts';
import { useFeed, useStatus, useView } from '../ui/hooks.ts';
import { useSay } from '../ui/use-say.ts';
import { Join } from './Join.tsx';
import { messages as m } from './messages.ts';
import { Notice } from './Notice.tsx';
import { Playing } from './Playing.tsx';

export function App({ link, ownKey }: { link: Link<'crowd'>; ownKey: string }) {
  const say = useSay(link);
  const view = useView(link);
  const status = useStatus(link);
  const me = useFeed(link, 'crowdMe');
  const title = useFeed(link, 'crowdTitle') || 'Watchword';
  useLayoutEffect(() => {
    document.documentElement.lang = say.tag;
    document.title = title;
  }, [say, title]);

  function body() {
    if (status === 'refused') return <Notice headline={say(m.wrongCode())} />;
    if (!view || me === undefined) return <Notice headline={say(link.full ? m.full() : m.joining())} />;
    if (me?.removed) return <Notice headline={say(m.removed())} />;
    if (me) return <Playing link={link} say={say} view={view} me={me} />;
    if (!view.on) return <Notice headline={view.headline} detail={view.detail} />;
    if (view.door === 'closed')
      return <Notice headline={say(m.doorClosed())} detail={say(m.doorClosedHint())} />;
    return <Join link={link} say={say} ownKey={ownKey} asksName={view.door === 'nickname'} />;
  }

  return (
    <div class="crowd">
      <header>
        <h1 dir="auto">{me ? me.name : title}</h1>
        {me && !me.removed && (
          <p class="standing">
            <b>{say(m.points({ points: me.points }))}</b>
            {me.rank && <span>{say(m.rank(me.rank))}</span>}
          </p>
        )}
      </header>
      {view && status === 'stale' && (
        <p class="banner" role="status">
          {say(m.reconnecting())}
        </p>
      )}
      {view?.rehearsal && <p class="banner">{say(m.rehearsal())}</p>}
      <main>{body()}</main>
    </div>
  );
}
