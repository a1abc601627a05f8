import * as z from 'zod';
import { messageOf } from '../../../show/wire/refusal.ts';
import type { OscSettings } from '../../../show/wire/remote.ts';
import type { Parts } from '../parts.ts';

const OFF: OscSettings = {
  listen: false,
  port: 7278,
  lan: false,
  send: false,
  toHost: '127.0.0.1',
  toPort: 8000,
};

const port = z.int().min(0).max(65_535);
const fields = z.object({
  listen: z.boolean(),
  port,
  lan: z.boolean(),
  send: z.boolean(),
  toHost: z.ipv4('must be an IP address, such as 127.0.0.1'),
  toPort: port.min(1),
});
const stored = fields.partial().transform((some) => ({ ...OFF, ...some }));

/** OSC in and out. Both are off, and their code unloaded, until the host asks. */
export async function remoteService(
  parts: Parts<
    | 'clearNotice'
    | 'command'
    | 'commandTypes'
    | 'events'
    | 'feed'
    | 'network'
    | 'notify'
    | 'onClose'
    | 'send'
    | 'show'
    | 'store'
  >,
): Promise<void> {
  const store = parts.store('osc', { migrations: [], schema: stored, initial: OFF });
  let stops: (() => unknown)[] = [];
  let changing = Promise.resolve();
  const stop = () => Promise.all(stops.splice(0).map((each) => each()));

  async function apply(): Promise<void> {
    await stop();
    const settings = store.value;
    let listeningOn: number | null = null;
    stops = [];
    parts.clearNotice('osc');
    if (settings.send) stops.push((await import('./osc-out.ts')).sendEvents(parts, settings));
    try {
      const listening =
        settings.listen && (await (await import('./osc-in.ts')).takeCommands(parts, settings));
      if (listening) {
        stops.push(listening.stop);
        listeningOn = listening.port;
      }
    } catch (error) {
      const cause =
        (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
          ? 'another program is using it'
          : messageOf(error);
      parts.notify(
        'osc',
        'warning',
        `OSC cannot listen on port ${settings.port}: ${cause}. Choose another on the Remote page.`,
      );
    }
    parts.feed('osc', { ...settings, listeningOn });
  }

  parts.command('osc', {
    fields: fields.partial(),
    run(changes) {
      store.set({ ...store.value, ...changes });
      changing = changing.then(apply);
      return changing;
    },
  });
  parts.onClose(stop);
  await apply();
}
