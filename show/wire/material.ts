import * as z from 'zod';
import { fingerprint } from './fingerprint.ts';

/** Every kind of material, by the game that owns it. Each game adds its own from its `material.ts`. */
// biome-ignore lint/suspicious/noEmptyInterface: the games fill it
export interface Kinds {}
export type Kind = Kinds[keyof Kinds];

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

/**
 * One piece of material. Words are in capitals and NFC, and a kind with no answer has an empty one.
 * Any `kind` passes here: what comes from outside is checked with `knownItemSchema`.
 */
export const itemSchema = z.object({
  kind: z.string<Kind>(),
  /** A single word whose list named no kind is played as this one too. */
  alsoKind: z.optional(z.string<Kind>()),
  answer: z.string(),
  words: z.array(z.string()),
  /** Other answers that the host should accept. */
  also: z.array(z.string()).optional(),
  /** Stand-ins for a spoiled word. */
  spares: z.array(z.string()).optional(),
  theme: z.string().optional(),
  difficulty: z.enum(DIFFICULTIES).optional(),
});
/** It takes its `language` from its pack once it is drawn on. Without one, it is English. */
export type Item = z.infer<typeof itemSchema> & { language?: string };

const playings = new WeakMap<Item, Item[]>();

/** The item as each kind that it is played as, its own first. */
export function playedAs(item: Item): Item[] {
  if (!item.alsoKind) return [item];
  const { alsoKind, ...own } = item;
  const both = playings.get(item) ?? [own, { ...own, kind: alsoKind }];
  playings.set(item, both);
  return both;
}

/** An item in a hand or on paper. Its `number` is the one that is printed, which older journals lack. */
export type DealtItem = Item & { number?: number };

/** What a show draws on, each kind in the order it is to be played. No list is empty. */
export type Queues = Record<Kind, readonly Item[]>;

const keys = new WeakMap<Item, string>();

/** Names an item by its content, so that it counts as played whichever pack holds it. */
export function itemKey(item: Item): string {
  let key = keys.get(item);
  if (!key) {
    key = fingerprint([item.kind, item.answer, ...item.words].join('\n'));
    keys.set(item, key);
  }
  return key;
}
