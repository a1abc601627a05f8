import { useEffect, useState } from 'preact/hooks';
import { useFeed } from '../../ui/hooks.ts';
import type { PageProps } from '../page.ts';
import './stage-preview.css';

/** The host's own controls come first. */
const AFTER_MS = 400;

export function StagePreview({ link }: PageProps) {
  const address = useFeed(link, 'addresses')?.screens.stage;
  const lost = useFeed(link, 'lostScreens')?.includes('stage');
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class={lost ? 'stage-preview unseen-by-room' : 'stage-preview'}>
      {due && address && (
        <iframe title="The stage, live" inert src={`/stage${new URL(address).search}&preview=1`} />
      )}
      {lost && <strong>The stage is not getting this</strong>}
    </div>
  );
}
