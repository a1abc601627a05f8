import { spawnSync } from 'node:child_process';
import { onPath, run, say } from './run.js';

export const canInstall = () => process.getuid?.() === 0 && Boolean(onPath('apt-get'));

/** @param {string} name */
const isInstalled = (name) =>
  spawnSync('dpkg-query', ['-s', name], { encoding: 'utf8' }).stdout?.includes('ok installed');

/**
 * Installs whichever of these Debian packages are missing, if it may. Returns whether they are all there.
 * @param {string[]} packages
 */
export function aptInstall(packages) {
  const missing = packages.filter((name) => !isInstalled(name));
  if (!missing.length) return true;
  if (!canInstall()) return false;
  say(`Installing from Debian: ${missing.join(', ')}`);
  /** @type {import('./run.js').Options} */
  const quietly = {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    stdio: ['ignore', 'ignore', 'inherit'],
  };
  run('apt-get', ['update'], quietly);
  return run('apt-get', ['install', '-y', '--no-install-recommends', ...missing], quietly);
}
