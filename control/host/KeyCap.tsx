import type { Action } from '../../show/wire/keys.ts';
import { useFeed } from '../ui/hooks.ts';
import type { PageProps } from './page.ts';

export function KeyCap({ link, action }: Pick<PageProps, 'link'> & { action: Action }) {
  const key = (useFeed(link, 'keys') ?? link.keys)[action];
  return key?.cap ? <kbd>{key.cap}</kbd> : null;
}
