import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { npm, ROOT, readJson, run } from './run.js';

/** The Windows halves of the tools that Vitest runs on. */
const BINARIES = ['@rolldown/binding-win32-x64-msvc', '@esbuild/win32-x64'];

/** Returns the folder that holds them, at the versions of their Linux halves. */
function fetchBinaries() {
  const locked = readJson('package-lock.json').packages;
  const versions = BINARIES.map((name) => locked[`node_modules/${name}`].version);
  const prefix = join(ROOT, '.cache/windows', versions.join('-'));
  const folder = join(prefix, 'node_modules');
  if (BINARIES.every((name) => existsSync(join(folder, name)))) return folder;
  const wanted = BINARIES.map((name, index) => `${name}@${versions[index]}`);
  // Without --force, npm refuses a package for another system.
  const flags = ['--force', '--no-save', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  return npm(['install', '--prefix', prefix, ...flags, ...wanted]) ? folder : null;
}

/** Installs Wine, Windows Node and those binaries, unless they are there. Returns whether they work. */
export const prepareWine = () => run('.ci/windows-node', ['--version']) && fetchBinaries() !== null;

/**
 * Runs Vitest in the Windows build of Node, under Wine.
 * @param {string[]} args
 */
export function vitestUnderWine(args) {
  const binaries = fetchBinaries();
  if (!binaries) return false;
  const env = {
    ...process.env,
    NODE_PATH: `Z:${binaries}`,
    NODE_COMPILE_CACHE: `Z:${join(ROOT, '.cache/windows/compiled')}`,
    UNDER_WINE: '1',
  };
  return run('.ci/windows-node', ['node_modules/vitest/vitest.mjs', 'run', ...args], { env });
}
