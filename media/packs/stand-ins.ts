import type { Item } from '../../show/wire/material.ts';
import { knownItemSchema } from '../library/tidy.ts';
import practice from './practice.json' with { type: 'json' };
import spares from './spare-words.json' with { type: 'json' };

/** What a rehearsal plays. No real game is dealt it, and it shares no word with what else Watchword ships. */
export const PRACTICE_ITEMS: Item[] = practice.items.map((item) => knownItemSchema.parse(item));

/** Spares for words that go under a letter. None is in the starter library. */
export const SPARE_WORDS: string[] = spares.words.flatMap((line) => line.split(' '));
