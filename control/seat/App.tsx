import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { Link } from '../../show/client/link.ts';
import type { Language } from '../../show/wire/catalogue.ts';
import { useView } from '../ui/hooks.ts';
import { useSay } from '../ui/use-say.ts';
import type { KeepAwake } from './keep-awake.ts';
import { MonitorPage } from './MonitorPage.tsx';
import { messages } from './messages.ts';
import { SeatPage } from './SeatPage.tsx';
import { withStorage } from './storage.ts';
import { followOwnToken } from './waiting/own-token.ts';
import { WaitingPage } from './waiting/WaitingPage.tsx';

const KEY = 'watchword.language.v1';

/** So that a page which cannot reach the show says so in the language that it last had. */
const remembered = withStorage((storage): Language | null => JSON.parse(storage.getItem(KEY) ?? 'null'));

export function App({ link, awake }: { link: Link; awake: KeepAwake }) {
  const say = useSay(link, remembered ?? undefined);
  useEffect(
    () =>
      link.onFeed('language', (language) =>
        withStorage((storage) => storage.setItem(KEY, JSON.stringify(language))),
      ),
    [link],
  );
  useLayoutEffect(() => followOwnToken(link), [link]);
  const view = useView(link);
  useLayoutEffect(() => {
    document.documentElement.lang = say.tag;
    document.title = say(messages.title());
  }, [say]);
  // A person's phone is sent a seat's view for as long as they have one.
  if (view && 'people' in view) return <WaitingPage say={say} awake={awake} link={link as Link<'waiting'>} />;
  return location.pathname.startsWith('/givers') ? (
    <MonitorPage say={say} awake={awake} link={link as Link<'givers'>} />
  ) : (
    <SeatPage say={say} awake={awake} link={link as Link<'p1'>} />
  );
}
