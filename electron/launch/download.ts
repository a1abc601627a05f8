import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const POLLS = 20;

function bytesIn(folder: string): number {
  try {
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    return files.reduce((sum, file) => sum + statSync(join(folder, file)).size, 0);
  } catch {
    return 0;
  }
}

/** This file lies two folders down, built or not. */
const installerFor = (packageFolder: string): string[] =>
  process.platform === 'win32'
    ? [fileURLToPath(new URL('../../dist/node/install-electron.js', import.meta.url)), packageFolder]
    : [join(packageFolder, 'install.js')];

/**
 * Runs Electron's installer. On a venue's dead Wi-Fi that would wait for ever, so it is
 * given up once nothing has arrived for `stallMs`. A slow download that is moving may take its time.
 */
export async function download(packageFolder: string, stallMs = 20_000): Promise<void> {
  console.log('Fetching Electron, which is needed only once…');
  const downloads = mkdtempSync(join(tmpdir(), 'watchword-electron-'));
  const installer = spawn(process.execPath, installerFor(packageFolder), {
    env: { ...process.env, TMPDIR: downloads, TEMP: downloads, TMP: downloads },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let stderr = '';
  installer.stderr.on('data', (text) => {
    stderr += text;
  });

  let bytes = 0;
  let idlePolls = 0;
  const watch = setInterval(() => {
    const fetched = bytesIn(downloads);
    const now = fetched + bytesIn(join(packageFolder, 'dist'));
    idlePolls = now === bytes ? idlePolls + 1 : 0;
    bytes = now;
    if (idlePolls >= POLLS) installer.kill('SIGKILL');
    if (process.stdout.isTTY && fetched > 1e6) process.stdout.write(`  ${Math.round(fetched / 1e6)} MB\r`);
  }, stallMs / POLLS);
  // A slow laptop may take longer than `stallMs` over that, with nothing to show for it.
  installer.stdout.on('data', (text) => String(text).includes('Unpacking') && clearInterval(watch));

  try {
    const [code] = await once(installer, 'close');
    if (installer.killed) throw new Error('the download of Electron stalled');
    // Only the first sentence: the rest may advise deleting files that our own set-up needs.
    const cause = /Error: (.+?)(\. |$)/m.exec(stderr)?.[1]?.trim();
    if (code !== 0) throw new Error(`Electron could not be downloaded${cause ? ` (${cause})` : ''}`);
  } finally {
    clearInterval(watch);
    rmSync(downloads, { recursive: true, force: true, maxRetries: 3 });
  }
}
