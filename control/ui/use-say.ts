import { useMemo } from 'preact/hooks';
import type { Link } from '../../show/client/link.ts';
import { ENGLISH, type Say } from '../../show/wire/catalogue.ts';
import { speaking } from '../../show/wire/speaking.ts';
import { useFeed } from './hooks.ts';

/** Speaks the show's language, or `meanwhile` until the show has said what that is. */
export function useSay(link: Link, meanwhile = ENGLISH): Say {
  const language = useFeed(link, 'language') ?? meanwhile;
  return useMemo(() => speaking(language), [language]);
}
