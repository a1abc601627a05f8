import { spawn } from 'node:child_process';
import { closeSync, fdatasyncSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT, removeFolder, tempFolder } from '../support/folders.ts';
import { socketUrl } from '../support/socket.ts';
import { startIn, timeCommand, timed } from './in-process.ts';
import { percentile } from './probed-app.ts';

const [SCREENS, WARM_UP, COMMANDS] = [50, 200, 2000];
const LINE = `${'x'.repeat(120)}\n`;
const PAGES =
  "const WebSocket = require('ws'); for (const url of process.argv.slice(1)) new WebSocket(url).on('message', JSON.parse);";

export default async function command() {
  const data = tempFolder();
  const server = await startIn(data);
  // The audience has a channel and a benchmark of its own.
  const { crowd: _, ...screens } = server.screens;
  const addresses = Object.values(screens);
  const urls = Array.from({ length: SCREENS }, (_, index) => socketUrl(addresses[index % addresses.length]));
  const pages = spawn(process.execPath, ['-e', PAGES, ...urls], { cwd: ROOT, stdio: 'inherit' });
  const bareFile = openSync(join(data, 'bare'), 'a');
  try {
    for (let tries = 0; server.parts.clients().length < SCREENS; tries++) {
      if (tries > 600) throw new Error('The screens did not connect.');
      await sleep(50);
    }
    const [ours, bare] = [[], []];
    for (let count = 0; count < WARM_UP + COMMANDS; count++) {
      bare.push(timed(() => writeSync(bareFile, LINE) && fdatasyncSync(bareFile)));
      ours.push(timeCommand(server));
      await sleep(10);
    }
    const [value, baseline] = [ours, bare].map((times) => percentile(times.slice(WARM_UP), 0.99));
    const name = 'Command to all views sent, 50 screens, 99th percentile';
    return [
      {
        name,
        value,
        baseline,
        unit: 'ms',
        target: 'under the baseline plus 5 ms',
        met: value < baseline + 5,
      },
    ];
  } finally {
    closeSync(bareFile);
    pages.kill();
    await server.close();
    removeFolder(data);
  }
}
