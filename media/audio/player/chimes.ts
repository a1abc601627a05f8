import type { Link } from '../../../show/client/link.ts';

const revisionOf = ({ view }: Link<'host' | 'stage'>) =>
  view && ('state' in view ? view.state : view).revision;

/** Chimes as the stage turns each thing over, unless the show has moved on. Returns the function that stops it. */
export function followChimes(link: Link<'host' | 'stage'>, chime: () => void): () => void {
  let timers: ReturnType<typeof setTimeout>[] = [];
  const cancel = () => timers.forEach(clearTimeout);
  const stopListening = link.on('feed', (name) => {
    if (name !== 'chimes') return;
    cancel();
    const revision = revisionOf(link);
    const stillDue = () => link.status === 'live' && revisionOf(link) === revision && !link.view?.cover;
    timers = (link.feeds.chimes ?? []).map((ms) => setTimeout(() => stillDue() && chime(), ms));
  });
  return () => {
    cancel();
    stopListening();
  };
}
