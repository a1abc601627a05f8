import type { Link } from '../../show/client/link.ts';

/** Opening a sound device is slow, so it waits until the first picture is up. */
const SETTLE_MS = 500;

/** Offers this window as the one that plays. The stream and previews are always silent. */
export function joinSound(link: Link<'host'> | Link<'stage'>): void {
  if (link.params.has('preview') || location.pathname.startsWith('/stream')) return;
  setTimeout(async () => {
    const { offerToPlay } = await import('./player/offer.ts');
    offerToPlay(link as Link<'host' | 'stage'>);
  }, SETTLE_MS);
}
