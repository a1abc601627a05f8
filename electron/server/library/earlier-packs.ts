import { compare } from '../../../media/library/compare.ts';
import { paced } from '../../../media/library/paced.ts';
import type { Pack } from '../../../media/library/pack.ts';
import { sameness } from '../../../media/library/sameness.ts';
import { type EarlierPack, LISTED_CHANGES, PASTED } from '../../../show/wire/library.ts';
import type { Item } from '../../../show/wire/material.ts';

const OFFERED = 3;

/** A file's name without its ending, or the number that a second download is given. */
const stemOf = (name: string) =>
  name
    .replace(/\.\w+$/, '')
    .replace(/ \(\d+\)$/, '')
    .toLowerCase();

const listed = <T>(all: T[]) => ({ count: all.length, some: all.slice(0, LISTED_CHANGES) });

/** The packs that a file may be a new version of, going by its name and its items. */
export async function earlierPacks(
  own: readonly Pack[],
  fileName: string,
  items: readonly Item[],
): Promise<EarlierPack[]> {
  const arriving = new Set<string>();
  await paced(items, (item) => arriving.add(sameness(item)));
  const candidates: { pack: Pack; score: number }[] = [];
  for (const pack of own.toReversed()) {
    let shared = 0;
    await paced(pack.items, (item) => {
      if (arriving.has(sameness(item))) shared++;
    });
    const named = fileName !== PASTED && stemOf(pack.name) === stemOf(fileName);
    const score = shared / (pack.items.length || 1) + Number(named);
    if (score >= 0.2) candidates.push({ pack, score });
  }
  const earlier: EarlierPack[] = [];
  for (const { pack } of candidates.sort((a, b) => b.score - a.score).slice(0, OFFERED)) {
    const { kept, added, removed, changed } = await compare(pack.items, items);
    earlier.push({
      pack: pack.id,
      likely: kept + changed.length >= Math.max(pack.items.length, items.length) / 2,
      kept,
      added: listed(added),
      removed: listed(removed),
      changed: listed(changed),
    });
  }
  return earlier;
}
