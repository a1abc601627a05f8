import * as z from 'zod';
import type { PackSummary } from '../../show/wire/library.ts';
import { type Item, itemSchema } from '../../show/wire/material.ts';
import { type Migrations, migrate, NewerVersion, versionOf } from '../../show/wire/migrations.ts';
import { paced } from './paced.ts';
import { whyUnplayable } from './tidy.ts';

/** Never changed in place: an edit makes a new one, so undo and a dealt hand can keep the old. */
export interface Pack extends Omit<PackSummary, 'counts' | 'size'> {
  items: readonly Item[];
}

/** A pack as it is stored: the fields of its first line, and its other lines. */
interface StoredPack {
  head: Record<string, unknown>;
  items: unknown[];
}

type PackContents = Pick<Pack, 'name' | 'language' | 'items'>;

const MIGRATIONS: Migrations<StoredPack> = [];
const headSchema = z.object({ name: z.string(), language: z.string().optional(), count: z.int() });

/** A line that describes the pack, then a line for each item, so that it can be written and read a little at a time. */
export async function packToText({ name, language, items }: PackContents): Promise<string> {
  let text = `${JSON.stringify({ version: versionOf(MIGRATIONS), name, language, count: items.length })}\n`;
  await paced(items, (item) => {
    text += `${JSON.stringify(item)}\n`;
  });
  return text;
}

/** The version that a pack's text was written in, if that is not the present one. */
export function olderVersion(text: string): number | null {
  const version = versionIn(text.slice(0, text.indexOf('\n')));
  return version < versionOf(MIGRATIONS) ? version : null;
}

const versionIn = (firstLine: string) => Number(/"version":\s*(\d+)/.exec(firstLine)?.[1]);

/** Throws the end of a sentence that starts with the pack: "is damaged". */
export async function packFromText(text: string): Promise<PackContents> {
  const [first = '', ...lines] = text.trimEnd().split('\n');
  // Asked first, since a newer pack's lines may not be JSON.
  if (versionIn(first) > versionOf(MIGRATIONS)) throw new NewerVersion();
  try {
    const stored: StoredPack = { head: JSON.parse(first), items: [] };
    await paced(lines, (line) => stored.items.push(JSON.parse(line)));
    const current = migrate(MIGRATIONS, stored.head.version ?? 1, stored);
    const { name, language, count } = headSchema.parse(current.head);
    const items: Item[] = [];
    await paced(current.items, (each) => {
      const item = itemSchema.parse(each);
      if (!whyUnplayable(item)) items.push(item);
    });
    if (items.length === count)
      return { name, ...(language && { language: Intl.getCanonicalLocales(language)[0] }), items };
  } catch {
    // Whatever went wrong, the remedy is the same.
  }
  throw new Error('is damaged');
}

/** The name itself if it is free, or else the name with a number. */
export function freeName(name: string, packs: readonly Pack[]): string {
  const taken = new Set(packs.map((pack) => pack.name));
  let free = name;
  for (let copy = 2; taken.has(free); copy++) free = `${name} (${copy})`;
  return free;
}
