import { spawn } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { apiClient } from './api.ts';
import { dataFolder, ROOT, removeFolder } from './folders.ts';

/** The open connections of `fetch`, each with its port. */
const connections = new Map();
subscribe('undici:client:connected', ({ socket, connectParams }) => {
  connections.set(socket, connectParams.port);
  socket.once('close', () => connections.delete(socket));
});

/** Wine may leave a killed server's connection open, and `fetch` would use it for the next server on that port. */
function dropConnections(url) {
  for (const [socket, port] of connections) if (port === new URL(url).port) socket.destroy();
}

/** Runs the built `watchword serve` in a process of its own. Without `data`, its folder goes when it stops. */
export async function serve({ data = '', args = [], port = 0, env = {} } = {}) {
  const dataDir = data || dataFolder();
  const child = spawn(
    process.execPath,
    [join(ROOT, 'dist/node/cli.js'), 'serve', '--json', '--port', String(port), '--data', dataDir, ...args],
    { stdio: ['ignore', 'pipe', 'pipe'], env: { ...process.env, ...env } },
  );
  let errors = '';
  child.stderr.on('data', (text) => {
    errors += text;
  });
  const exited = once(child, 'close');
  const [line] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    exited.then(([code]) => Promise.reject(new Error(`serve ended with ${code}: ${errors}`))),
  ]);
  const ready = JSON.parse(line);
  child.once('close', () => dropConnections(ready.url));

  async function stop(signal = 'SIGTERM') {
    child.kill(signal);
    await exited;
    if (!data) removeFolder(dataDir);
  }
  return { ...ready, ...apiClient(ready), dataDir, child, stop, errors: () => errors };
}
