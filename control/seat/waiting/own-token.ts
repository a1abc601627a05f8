import type { Link } from '../../../show/client/link.ts';
import { withStorage } from '../storage.ts';

const KEY = 'watchword.own-token.v1';

/** `list` is the shared code's token, to go back to if the host frees the name. */
export function openOwnPage(token: string): void {
  withStorage((storage) => storage.setItem(KEY, token));
  const list = new URLSearchParams(location.search).get('token') ?? '';
  location.replace(`/waiting?${new URLSearchParams({ token, list })}`);
}

/** Someone who scans the shared code again gets their own page back. */
export function followOwnToken(link: Link): void {
  const [own, list] = [withStorage((storage) => storage.getItem(KEY)), link.params.get('list')];
  if (location.pathname !== '/waiting' || link.params.has('desk')) return;
  if (list === null && own && !link.params.has('own')) openOwnPage(own);
  link.on('status', (status) => {
    if (status !== 'refused' || !list) return;
    withStorage((storage) => storage.removeItem(KEY));
    location.replace(`/waiting?${new URLSearchParams({ token: list })}`);
  });
}
