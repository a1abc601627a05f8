import * as z from 'zod';
import type { Parts } from '../parts.ts';

const fields = z.object({ times: z.array(z.number().min(0).max(60_000)).max(40) });

/** The window that plays sound may not be the stage, so it is told when the stage will turn things over. */
export function relayChimes(parts: Parts<'clients' | 'command'>): void {
  parts.command('stage-chimes', {
    fields,
    allow: (client) => client.screen === 'stage',
    run({ times }) {
      for (const client of parts.clients())
        if (client.screen === 'host' || client.screen === 'stage') client.feed('chimes', times);
    },
  });
}
