import { byKind } from '../../../show/games/material.ts';
import { MOST_TO_PRINT, type ToPrint } from '../../../show/wire/print.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { Parts, RouteRequest } from '../parts.ts';

export function printService(parts: Parts<'command' | 'route' | 'show'>): void {
  function upcoming({ query }: RouteRequest) {
    const count = Number(query.get('count') ?? 10);
    if (!Number.isInteger(count) || count < 1 || count > MOST_TO_PRINT) {
      throw new Refusal(400, `count must be a whole number from 1 to ${MOST_TO_PRINT}.`);
    }
    return parts.show.upcoming(count);
  }

  parts.route({
    path: '/api/upcoming',
    run(request) {
      const items = upcoming(request);
      return { version: 1, ...byKind((kind) => items[kind].map(({ number: _, ...item }) => item)) };
    },
  });

  parts.route({
    path: '/api/print',
    run(request): ToPrint {
      const items = upcoming(request);
      // A hand in an older journal has no numbers.
      return byKind((kind) => items[kind].map((item, index) => ({ number: index + 1, ...item })));
    },
  });

  parts.command('renumber', {
    run() {
      if (parts.show.order().on) throw new Refusal(409, 'The cards cannot be numbered again during a game.');
      parts.show.renumber();
    },
  });
}
