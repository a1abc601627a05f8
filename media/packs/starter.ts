import type { Item } from '../../show/wire/material.ts';
import { knownItemSchema } from '../library/tidy.ts';
import alphabetics from './alphabetics.json' with { type: 'json' };
import cards from './cards.json' with { type: 'json' };
import cashwords from './cashwords.json' with { type: 'json' };
import puzzles from './puzzles.json' with { type: 'json' };

/** The material that ships with Watchword, so that a show needs no preparation. */
export const STARTER_ITEMS: Item[] = [puzzles, cashwords, alphabetics, cards].flatMap((pack) =>
  pack.items.map((item) => knownItemSchema.parse(item)),
);
