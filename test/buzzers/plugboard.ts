import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { onTestFinished } from 'vitest';
import { WebSocketServer } from 'ws';
import { ROOT, removeFolder, tempFolder } from '../support/folders.ts';

/**
 * Builds the real capture and lamp processes with a stand-in for the `midi` package, and gives the test
 * its ports to plug, play and read. Pass `distDir` to the server. `node-hid` cannot be loaded there,
 * unless `handsets` asks for a stand-in for that too.
 */
export async function plugboard(names, { handsets = false } = {}) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await new Promise((resolve) => server.once('listening', resolve));
  const distDir = tempFolder();
  onTestFinished(() => {
    for (const client of server.clients) client.terminate();
    server.close();
    removeFolder(distDir);
  });
  mkdirSync(join(distDir, 'pages'));
  writeFileSync(join(distDir, 'package.json'), '{"type":"module"}');
  buildSync({
    entryPoints: ['capture', 'lamps'].map((name) => ({
      in: join(ROOT, `electron/devices/${name}.entry.ts`),
      out: name,
    })),
    outdir: join(distDir, 'node'),
    bundle: true,
    format: 'esm',
    platform: 'node',
    alias: {
      midi: join(ROOT, 'test/buzzers/remote-midi.ts'),
      ...(handsets && { 'node-hid': join(ROOT, 'test/buzzers/remote-hid.ts') }),
    },
    external: handsets ? [] : ['node-hid'],
    define: { PLUGBOARD: `"ws://127.0.0.1:${server.address().port}"`, 'process.platform': '"linux"' },
    banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
  });

  const state = { names, busy: [] };
  const board = { distDir, sent: [], processes: {} };
  const tell = (message) => {
    for (const client of server.clients) client.send(JSON.stringify(message));
  };
  server.on('connection', (client) => {
    client.send(JSON.stringify({ state }));
    client.on('message', (text) => {
      const { sent, script, pid } = JSON.parse(text);
      if (sent) board.sent.push(sent.bytes);
      else board.processes[script] = pid;
    });
  });
  return Object.assign(board, {
    set: (change) => tell({ state: Object.assign(state, change) }),
    report: (report) => tell({ report }),
    play: (name, ...messages) => tell({ name, messages }),
  });
}
