import { mkdirSync } from 'node:fs';
import { createServer } from 'node:http';
import type { Socket } from 'node:net';
import type { Addresses } from '../../show/wire/feeds.ts';
import { messageOf } from '../../show/wire/refusal.ts';
import { assemble } from './assemble.ts';
import { Listener } from './net/listener.ts';
import type { ServerOptions, ServerParts } from './parts.ts';
import { startServices } from './services.ts';
import { lockFolder } from './storage/folder-lock.ts';

const NO_GUEST_PORT =
  "--public-url was given without --guest-port. A proxy to the main port puts the host's page and the API within everyone's reach.";

export interface RunningServer extends Addresses {
  url: string;
  guestUrl: string | undefined;
  key: string;
  parts: ServerParts;
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const closers: (() => unknown)[] = [];
  async function close(): Promise<void> {
    for (const closer of closers.splice(0).reverse()) {
      try {
        await closer();
      } catch (error) {
        console.error(`watchword: ${messageOf(error)}`);
      }
    }
  }

  try {
    makeFolder(options.dataDir);
    closers.push(await lockFolder(options.dataDir));
    const main = new Listener(createServer());
    const guests = options.guestPort === undefined ? undefined : new Listener(createServer());
    const listeners = guests ? [main, guests] : [main];
    for (const listener of listeners) closers.push(() => listener.close());
    const { parts, sources, shows, access, announce, startAnswering } = await assemble(
      options,
      { main, guests },
      (closer) => closers.push(closer),
    );

    // Services need the port, but a page that is already knocking must wait for them. It will try again.
    const turnAway = (socket: Socket) => socket.destroy();
    for (const { server } of listeners) server.on('connection', turnAway);
    // First, so that the host's port can never be the one that a proxy leads to.
    await guests?.openForGuests(options.guestPort ?? 0);
    const taken = await main.open(options.port, access.lastPort);
    access.remember(main.port);

    const warn = (id: string, text: string) => {
      console.error(`watchword: ${text}`);
      parts.notify(id, 'warning', text);
    };
    if (taken)
      warn(
        'port',
        `Port ${taken} is in use, so the show is on port ${main.port}. Phones and remote controls need the new addresses.`,
      );
    if (options.publicUrl && !guests) warn('public-url', NO_GUEST_PORT);
    await startServices(parts, sources, shows);
    for (const listener of listeners) {
      listener.server.off('connection', turnAway);
      startAnswering(listener);
    }
    const guestUrl = parts.network.guestUrl();
    return { url: `http://127.0.0.1:${main.port}`, guestUrl, key: access.key, ...announce(), parts, close };
  } catch (error) {
    await close();
    throw error;
  }
}

function makeFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    // A full or read-only disk is reported when saving fails, and the show goes on.
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST' || code === 'ENOTDIR')
      throw new Error(`${folder} is not a folder, so it cannot hold the show's data.`);
  }
}
