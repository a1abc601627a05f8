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

export interface RunningServer extends Addresses {
  url: string;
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
    const server = createServer();
    const listener = new Listener(server);
    closers.push(() => listener.close());
    const { parts, sources, shows, access, announce, startAnswering } = await assemble(
      options,
      listener,
      (closer) => closers.push(closer),
    );

    // Services need the port, but a page that is already knocking must wait for them. It will try again.
    const turnAway = (socket: Socket) => socket.destroy();
    server.on('connection', turnAway);
    const taken = await listener.open(options.port, access.lastPort);
    access.remember(listener.port);
    if (taken) {
      const text = `Port ${taken} is in use, so the show is on port ${listener.port}. Phones and remote controls need the new addresses.`;
      console.error(`watchword: ${text}`);
      parts.notify('port', 'warning', text);
    }
    await startServices(parts, sources, shows);
    server.off('connection', turnAway);
    startAnswering(server);
    return { url: `http://127.0.0.1:${listener.port}`, key: access.key, ...announce(), parts, close };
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
