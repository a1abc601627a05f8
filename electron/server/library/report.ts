import type { Draw } from '../../../media/library/draw.ts';
import { byKind, countKinds, needsOf } from '../../../show/games/material.ts';
import type { LibraryFeed, Stock } from '../../../show/wire/library.ts';
import type { Kind } from '../../../show/wire/material.ts';
import type { Parts } from '../parts.ts';
import type { Library } from './library.ts';
import { materialCheck } from './material-check.ts';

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
    const turns = parts.show.played();
    const played = Object.entries(turns);
    const playsFirst = (library.selection.first ?? []).some(
      (key) => library.draw.kinds.has(key) && !(key in turns),
    );
    const stock = stockOf(
      library.draw,
      played.map(([key]) => key),
    );
    const stamp = `${library.revision}/${played.reduce((sum, [, turn]) => sum + turn + 1, 0)}`;
    parts.feed('library', { ...described, stamp, stock, playsFirst, playedCount: played.length });
    const evening = parts.show.eveningNeeds();
    const planned = evening && Object.values(evening).some(Boolean);
    const needed = planned ? evening : needsOf(parts.show.order().seated.format, parts.show.rules());
    parts.check(
      'material',
      materialCheck(library, stock, needed, planned ? 'the rest of the evening' : 'a long game'),
    );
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
}: Library): Omit<LibraryFeed, 'stamp' | 'stock' | 'playedCount' | 'playsFirst'> {
  return {
    packs: packs.map(({ items, ...pack }) => ({ ...pack, size: items.length, counts: countKinds(items) })),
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
