import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createInspector } from '@statelyai/inspect';
import type { RunningChart } from '../parts.ts';
import type { Tracker } from './tracker.ts';

const STATELY = 'https://stately.ai';
/** The library's own limit cuts off nested states' transitions. */
const DEPTH = 50;

/** Stately's page says when it is ready. Only then does this one ask for the charts and pass them in. */
const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Watchword in Stately's inspector</title>
<script>
  let events;
  addEventListener('message', ({ origin, data, source }) => {
    if (origin !== '${STATELY}' || data?.type !== '@statelyai.connected') return;
    events?.close();
    events = new EventSource('/events');
    events.onmessage = (event) => source.postMessage(JSON.parse(event.data), origin);
  });
</script>
<iframe title="Stately's inspector" src="${STATELY}/inspect"
  style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>
</html>`;

function feed(tracker: Tracker, response: ServerResponse): void {
  response.writeHead(200, { 'Content-Type': 'text/event-stream' }).flushHeaders();
  const adapter = { send: (event: unknown) => void response.write(`data: ${JSON.stringify(event)}\n\n`) };
  const inspector = createInspector(adapter, { serializationDepthLimit: DEPTH });
  const introduced = new Set<string>();

  function report({ machine, snapshot }: RunningChart, cause: string) {
    if (!snapshot) return;
    // Built from an allow-list: the context holds the secret words, and an event may too.
    const told = { status: snapshot.status, value: snapshot.value, context: {} };
    if (!introduced.has(machine.id)) {
      introduced.add(machine.id);
      const actor: unknown = { sessionId: machine.id, logic: machine };
      inspector.actor(actor as Parameters<typeof inspector.actor>[0], told);
    }
    inspector.event(machine.id, cause);
    inspector.snapshot(machine.id, told, { event: { type: cause } });
  }

  for (const chart of tracker.charts()) report(chart, 'xstate.init');
  tracker.listeners.add(report);
  response.on('close', () => tracker.listeners.delete(report));
}

/** In place of the library's own relay, which listens on every interface and on a fixed port. */
export async function openStatelyBridge(tracker: Tracker): Promise<{ address: string; close(): void }> {
  const server = createServer((request, response) => {
    if (request.url === '/events') feed(tracker, response);
    else if (request.url === '/') response.writeHead(200, { 'Content-Type': 'text/html' }).end(PAGE);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
