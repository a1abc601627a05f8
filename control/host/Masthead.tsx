import { useRef } from 'preact/hooks';
import type { Link } from '../../show/client/link.ts';
import { useFeed } from '../ui/hooks.ts';
import { PAGES, type PageName, TABS } from './pages.ts';

interface Props {
  link: Link<'host'>;
  page: PageName | undefined;
  rehearsal: boolean;
}

/** The tabs, and below them the pages of the one that is open. A tab goes back to the page that it was left on. */
export function Masthead({ link, page, rehearsal }: Props) {
  const failing = Object.values(useFeed(link, 'preflight') ?? {}).filter((check) => !check.ok).length;
  const leftOn = useRef<Record<string, PageName>>({}).current;
  const [open = '', pages = []] =
    Object.entries(TABS).find(([, names]) => page && names.includes(page)) ?? [];
  if (page) leftOn[open] = page;
  const count = (names: PageName[]) =>
    names.includes('preflight') && failing > 0 && <b class="count">{failing}</b>;

  return (
    <header class="masthead">
      <h1>Watchword</h1>
      <nav aria-label="Tabs">
        {Object.entries(TABS).map(([tab, names]) => (
          <a key={tab} href={`#${leftOn[tab] ?? names[0]}`} aria-current={tab === open ? 'true' : undefined}>
            {tab}
            {tab !== open && count(names)}
          </a>
        ))}
      </nav>
      {rehearsal && <strong class="rehearsal">Rehearsal</strong>}
      {pages.length > 1 && (
        <nav aria-label="Pages" class="pages">
          {pages.map((name) => (
            <a key={name} href={`#${name}`} aria-current={name === page ? 'page' : undefined}>
              {PAGES[name].label}
              {count([name])}
            </a>
          ))}
        </nav>
      )}
    </header>
  );
}
