import type { Link } from '../../../show/client/link.ts';
import type { Command } from '../../../show/wire/commands.ts';
import type { Production } from '../../../show/wire/production.ts';
import { useAttempt } from '../../ui/hooks.ts';
import type { PageProps } from '../page.ts';

/** What each card of the producer's material is given. */
export interface MaterialProps extends PageProps {
  production: Production;
}

/** `useAttempt`, with a short way to attempt one command. */
export function useOrders(link: Link) {
  const { problem, attempt } = useAttempt();
  return { problem, attempt, order: (command: Command) => attempt(() => link.send(command)) };
}
