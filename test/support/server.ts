import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { startServer } from '../../electron/server/start.ts';
import { apiClient } from './api.ts';
import { dataFolder, ROOT, removeFolder, tempFolder } from './folders.ts';

/** A folder that is kept until the test ends. */
export function keptFolder(folder = tempFolder()) {
  onTestFinished(() => removeFolder(folder));
  return folder;
}

/** A show's folder that outlasts its servers. */
export const keptData = () => keptFolder(dataFolder());

/** Runs the server inside a Vitest test, until the test ends. */
export async function openServer(options = {}) {
  const dataDir = options.dataDir ?? keptData();
  const server = await startServer({
    port: 0,
    packs: [],
    lan: false,
    inspectStately: false,
    desktop: false,
    distDir: join(ROOT, 'dist'),
    ...options,
    dataDir,
  });
  onTestFinished(() => server.close());
  // The next server on this folder takes the same port, so `fetch` must first see its connection go.
  const close = () => server.close().then(() => delay(50));
  return { ...server, ...apiClient(server), dataDir, close };
}
