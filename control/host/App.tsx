import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Link } from '../../show/client/link.ts';
import { useFeed, useStatus, useView } from '../ui/hooks.ts';
import { Notices } from './Notices.tsx';
import type { PageProps } from './page.ts';
import { currentPage, PAGES, type PageName } from './pages.ts';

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
  const failing = Object.values(useFeed(link, 'preflight') ?? {}).filter((check) => !check.ok).length;

  return (
    <>
      <header class="masthead">
        <h1>Watchword</h1>
        <nav aria-label="Pages">
          {Object.entries(PAGES).map(([name, { label }]) => (
            <a key={name} href={`#${name}`} aria-current={name === page?.name ? 'page' : undefined}>
              {label}
              {name === 'preflight' && failing > 0 && <b class="count">{failing}</b>}
            </a>
          ))}
        </nav>
        {view?.state.rehearsal && <strong class="rehearsal">Rehearsal</strong>}
      </header>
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
        {view && page && <page.Page link={link} view={view} />}
      </main>
      <Notices link={link} />
    </>
  );
}
