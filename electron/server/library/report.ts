import type { Draw } from '../../../media/library/draw.ts';
import {
  byKind,
  countKinds,
  describeCounts,
  KINDS,
  MATERIAL,
  needsOf,
} from '../../../show/games/material.ts';
import type { Check } from '../../../show/wire/feeds.ts';
import type { Counts, LibraryFeed, Stock } from '../../../show/wire/library.ts';
import type { Kind } from '../../../show/wire/material.ts';
import type { Parts } from '../parts.ts';
import type { Library } from './library.ts';

const THEMES_OFFERED = 200;

/** Tells the host's page and the preflight how the material stands, after each edit and each move. */
export function reportOn(
  parts: Parts<'check' | 'events' | 'feed' | 'onClose' | 'refresh' | 'show'>,
  library: Library,
): void {
  let described = describePacks(library);
  let waiting: NodeJS.Immediate | undefined;

  function report() {
    waiting = undefined;
    const played = Object.entries(parts.show.played());
    const stock = stockOf(
      library.draw,
      played.map(([key]) => key),
    );
    const stamp = `${library.revision}/${played.reduce((sum, [, turn]) => sum + turn + 1, 0)}`;
    parts.feed('library', { ...described, stamp, stock, playedCount: played.length });
    parts.check('material', judgeStock(stock, needsOf(parts.show.order().seated.format, parts.show.rules())));
  }

  library.onChange = () => {
    described = describePacks(library);
    parts.refresh();
    report();
  };
  // Counting waits until the screens have been served.
  parts.events.on('published', () => {
    waiting ??= setImmediate(report);
  });
  parts.onClose(() => clearImmediate(waiting));
  report();
}

function describePacks({
  packs,
  selection,
  draw,
  lastChange,
}: Library): Omit<LibraryFeed, 'stamp' | 'stock' | 'playedCount'> {
  return {
    packs: packs.map(({ items, ...pack }) => ({ ...pack, counts: countKinds(items) })),
    selection,
    themes: [...new Set([...draw.themes.slice(0, THEMES_OFFERED), ...selection.themes])],
    undo: lastChange,
  };
}

function stockOf({ queues, kinds, borrowed }: Draw, played: string[]): Record<Kind, Stock> {
  return byKind((kind) => ({
    total: queues[kind].length,
    unplayed: queues[kind].length - played.filter((key) => kinds.get(key) === kind).length,
    borrowed: borrowed.includes(kind),
  }));
}

function judgeStock(stock: Record<Kind, Stock>, needed: Partial<Counts>): Check {
  const kinds = KINDS.filter((kind) => needed[kind]);
  const plural = (kind: Kind) => MATERIAL[kind].names[1];
  const short = kinds.filter((kind) => stock[kind].unplayed < (needed[kind] ?? 0));
  if (short.length) {
    return {
      ok: false,
      text: short
        .map(
          (kind) =>
            `Unplayed ${plural(kind)}: ${stock[kind].unplayed}, and a long game with spares takes ${needed[kind]}.`,
        )
        .join(' '),
      remedy:
        'On the Words page, draw on more packs or themes, or reset what has been played. Otherwise the longest-unused are played again.',
    };
  }
  const unplayed = describeCounts(Object.fromEntries(kinds.map((kind) => [kind, stock[kind].unplayed])));
  const borrowed = kinds.filter((kind) => stock[kind].borrowed).map(plural);
  const note = borrowed.length ? ` The starter library supplies the ${borrowed.join(' and ')}.` : '';
  return { ok: true, text: `Unplayed: ${unplayed}.${note}` };
}
