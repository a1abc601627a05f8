import { byKind } from '../../../show/games/material.ts';
import { type Item, itemKey } from '../../../show/wire/material.ts';
import { MOST_TO_PRINT } from '../../../show/wire/print.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { Parts } from '../parts.ts';

/** A show that runs out deals the same material again, and that needs no second copy on paper. */
const withoutRepeats = (items: readonly Item[]) => [
  ...new Map(items.map((item) => [itemKey(item), item])).values(),
];

export function printService(parts: Parts<'route' | 'show'>): void {
  parts.route({
    path: '/api/upcoming',
    run({ query }) {
      const count = Number(query.get('count') ?? 10);
      if (!Number.isInteger(count) || count < 1 || count > MOST_TO_PRINT) {
        throw new Refusal(400, `count must be a whole number from 1 to ${MOST_TO_PRINT}.`);
      }
      const upcoming = parts.show.upcoming(count);
      return {
        version: 1,
        ...byKind((kind) => withoutRepeats(upcoming[kind])),
      };
    },
  });
}
