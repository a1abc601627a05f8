import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { onPath } from '../../scripts/lib/run.js';
import { ROOT } from './folders.ts';

export async function firstLine(child, what) {
  const [line] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    once(child, 'exit').then(([code]) => Promise.reject(new Error(`${what} ended with ${code}`))),
  ]);
  return line;
}

export async function end(child, how = () => child.kill()) {
  if (child.exitCode !== null || child.signalCode) return;
  how();
  await once(child, 'exit');
}

export const hasOwnDisplay = () => process.platform === 'linux' && Boolean(onPath('Xvfb'));

/** One display of its own, with a window manager if there is one. Without Xvfb, the desktop's will do. */
export async function oneDisplay(size = '1920x1080') {
  if (!hasOwnDisplay()) return { env: {}, stop: async () => {} };
  const stdio = ['ignore', 'pipe', 'ignore'];
  const server = spawn(
    'Xvfb',
    ['-displayfd', '1', '-screen', '0', `${size}x24`, '-nolisten', 'tcp', '-noreset'],
    { stdio },
  );
  const env = { DISPLAY: `:${await firstLine(server, 'Xvfb')}` };
  const manager =
    onPath('openbox') &&
    spawn('openbox', ['--startup', 'echo ready'], { stdio, env: { ...process.env, ...env } });
  if (manager) await firstLine(manager, 'openbox');
  return {
    env,
    async stop() {
      if (manager) await end(manager);
      await end(server);
    },
  };
}

export const canUnplugDisplays = () =>
  process.getuid?.() === 0 && existsSync('/usr/lib/xorg/modules/drivers/dummy_drv.so');

/** Three 1920x1080 displays in a row, DUMMY0 to DUMMY2, which `xrandr` can unplug. */
export async function threeDisplays() {
  const holder = spawn(join(ROOT, '.ci/with-displays'), ['sh', '-c', 'echo "$DISPLAY"; cat'], {
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const env = { DISPLAY: await firstLine(holder, 'with-displays') };
  return { env, stop: () => end(holder, () => holder.stdin.end()) };
}
