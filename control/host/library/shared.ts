import type { Link } from '../../../show/client/link.ts';
import { MATERIAL } from '../../../show/games/material.ts';
import type { Command } from '../../../show/wire/commands.ts';
import type { LibraryFeed } from '../../../show/wire/library.ts';
import type { Item } from '../../../show/wire/material.ts';

/** What every part of the Words page is given. A refusal of `attempt` or `send` is shown on the page. */
export interface LibraryProps {
  link: Link<'host'>;
  library: LibraryFeed;
  attempt(work: () => unknown): Promise<boolean>;
  send(command: Command): Promise<boolean>;
}

export const toggled = <T>(list: readonly T[], value: T): T[] =>
  list.includes(value) ? list.filter((other) => other !== value) : [...list, value];

export const sentenceCase = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const isLaunched = ({ packs }: LibraryFeed): boolean =>
  packs.some(({ origin }) => origin === 'launch');

/** As in "puzzle", or "word or Cashword". */
export const kindName = ({ kind, alsoKind }: Pick<Item, 'kind' | 'alsoKind'>): string =>
  [alsoKind, kind].flatMap((each) => (each ? MATERIAL[each].names[0] : [])).join(' or ');
