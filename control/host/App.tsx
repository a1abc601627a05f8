import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Link } from '../../show/client/link.ts';
import { useStatus, useView } from '../ui/hooks.ts';
import { KeyHint } from './KeyHint.tsx';
import { Masthead } from './Masthead.tsx';
import { Notices } from './Notices.tsx';
import type { PageProps } from './page.ts';
import { currentPage, PAGES, type PageName } from './pages.ts';

const WITH_WORDS: PageName[] = ['words', 'print', 'results'];

function usePage() {
  const [page, setPage] = useState<{ name: PageName; Page: ComponentType<PageProps> }>();
  useEffect(() => {
    async function follow() {
      const name = currentPage();
      const Page = await PAGES[name].load();
      if (name === currentPage()) setPage({ name, Page });
    }
    void follow();
    window.addEventListener('hashchange', follow);
    return () => window.removeEventListener('hashchange', follow);
  }, []);
  return page;
}

export function App({ link }: { link: Link<'host'> }) {
  const view = useView(link);
  const status = useStatus(link);
  const page = usePage();
  const withheld = view?.noHost && view.state.awaiting !== 'start' && page && WITH_WORDS.includes(page.name);

  return (
    <>
      <Masthead link={link} page={page?.name} rehearsal={view?.state.rehearsal ?? false} />
      <main class={`page page-${page?.name}`}>
        {status === 'stale' && (
          <p class="lost" role="alert">
            Lost touch with the show. Reconnecting…
          </p>
        )}
        {status === 'refused' && (
          <p class="lost" role="alert">
            This is not the host's address for this show.
          </p>
        )}
        {withheld ? (
          <p class="problem">
            This page can show the words in play, so it is closed during a game with no host.
          </p>
        ) : (
          view && page && <page.Page link={link} view={view} />
        )}
      </main>
      <Notices link={link} />
      <KeyHint />
    </>
  );
}
