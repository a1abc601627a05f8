import * as z from 'zod';
import { messageOf, Refusal } from '../../../show/wire/refusal.ts';
import type { Client, Parts } from '../parts.ts';
import { Tracker } from './tracker.ts';

export async function inspectorService(
  parts: Parts<'command' | 'events' | 'feed' | 'notify' | 'onClose' | 'options' | 'route' | 'show'>,
): Promise<void> {
  const tracker = new Tracker(parts);
  /** Each watching page, and how many charts it has been sent the shape of. */
  const watchers = new Map<Client, number>();
  let due = false;

  async function tellWatchers() {
    const { positionOf, shapeOf } = await import('./describe.ts');
    due = false;
    const charts = tracker.charts();
    const positions = Object.fromEntries(charts.map((chart) => [chart.machine.id, positionOf(chart)]));
    for (const [client, shapesSent] of watchers) {
      if (shapesSent !== charts.length)
        client.feed(
          'chartShapes',
          charts.map(({ machine }) => shapeOf(machine)),
        );
      watchers.set(client, charts.length);
      client.feed('inspection', { positions, moves: tracker.moves });
    }
  }

  /** Later, so that a ruling or a buzz never waits for the inspector. */
  function tellSoon() {
    if (due || !watchers.size) return;
    due = true;
    setImmediate(tellWatchers);
  }

  tracker.listeners.add(tellSoon);
  parts.events.on('leave', (client) => watchers.delete(client));
  parts.command('inspect', {
    fields: z.object({ on: z.boolean() }),
    run({ on }, client) {
      if (!client)
        throw new Refusal(409, "Only the host's page can watch the charts. Ask /api/charts instead.");
      if (on) watchers.set(client, 0);
      else watchers.delete(client);
      tellSoon();
    },
  });
  parts.route({
    path: '/api/charts',
    async run() {
      const { positionOf, shapeOf } = await import('./describe.ts');
      const charts = tracker
        .charts()
        .map((chart) => ({ shape: shapeOf(chart.machine), ...positionOf(chart) }));
      return { charts, moves: tracker.moves };
    },
  });

  if (!parts.options.inspectStately) return;
  try {
    const { openStatelyBridge } = await import('./stately.ts');
    const bridge = await openStatelyBridge(tracker);
    parts.onClose(bridge.close);
    parts.feed('statelyAddress', bridge.address);
    console.error(`Stately's inspector (it needs the internet): ${bridge.address}`);
  } catch (error) {
    parts.notify('stately', 'warning', `Stately's inspector could not be started: ${messageOf(error)}`);
  }
}
