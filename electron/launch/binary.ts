import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { download } from './download.ts';

const PROGRAMS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};
const PROGRAM = PROGRAMS[process.platform] ?? 'electron';

function packageFolder(): string {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    throw new Error('the electron package is not installed');
  }
}

/** The package writes `path.txt` last, so an interrupted download does not count. */
function isFetched(folder: string): boolean {
  const marker = join(folder, 'path.txt');
  return existsSync(marker) && existsSync(join(folder, 'dist', readFileSync(marker, 'utf8')));
}

/** Electron's binary, if it is on this computer. Importing the package to ask would start a download. */
export function installedElectron(): string | undefined {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!override && !isFetched(packageFolder())) return;
  const binary = join(override || join(packageFolder(), 'dist'), PROGRAM);
  return existsSync(binary) ? binary : undefined;
}

/** Electron's binary, fetched first if need be. Throws the reason that it cannot be had. */
export async function electronBinary(): Promise<string> {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!override && !installedElectron()) await download(packageFolder());
  const binary = installedElectron();
  if (!binary) throw new Error(`there is no Electron in ${override || packageFolder()}`);
  return binary;
}

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

export function electronSwitches(): string[] {
  return [
    // Chromium refuses to start as root with its sandbox on.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    // Wayland lets no program choose the display for its window.
    ...(process.platform === 'linux' && process.env.DISPLAY ? ['--ozone-platform=x11'] : []),
  ];
}
