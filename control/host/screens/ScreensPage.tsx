import { useFeed } from '../../ui/hooks.ts';
import type { PageProps } from '../page.ts';
import { DisplaysCard } from './DisplaysCard.tsx';
import { InBrowserCard } from './InBrowserCard.tsx';
import { LostCard } from './LostCard.tsx';
import { PictureCard } from './PictureCard.tsx';
import { WindowsCard } from './WindowsCard.tsx';
import './screens.css';

export function ScreensPage({ link, view }: PageProps) {
  const displays = useFeed(link, 'displays');
  return (
    <div class="screens">
      <div class="stack">
        <LostCard link={link} />
        {displays ? <DisplaysCard link={link} all={displays} /> : <InBrowserCard />}
        <PictureCard link={link} />
      </div>
      <WindowsCard link={link} view={view} />
    </div>
  );
}
