import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { giveUp, node, npm, ROOT, readJson, say } from './run.js';

const SOURCES = ['show', 'control', 'media', 'electron', 'scripts'];
const SETTINGS = ['package-lock.json', 'vite.config.js'];
const PRODUCTS = ['dist/node/cli.js', 'dist/node/main.js', 'dist/pages/control/host/index.html'];

/** @param {string} path */
const changedAt = (path) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
const builtAt = () => Math.min(...PRODUCTS.map(changedAt));

export function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    giveUp(`Watchword needs Node.js 20.19 or later, and this is ${process.versions.node}.`);
}

export function isInstalled() {
  const { dependencies, devDependencies } = readJson('package.json');
  const locked = readJson('package-lock.json').packages;
  return Object.keys({ ...dependencies, ...devDependencies }).every(
    (name) =>
      existsSync(join(ROOT, 'node_modules', name, 'package.json')) &&
      readJson('node_modules', name, 'package.json').version === locked[`node_modules/${name}`]?.version,
  );
}

/** Installs the packages unless they are there already. Returns whether they are now. */
export function install() {
  if (isInstalled()) return true;
  say('Installing packages. This takes a minute or two, and only the first time…');
  // `ci` empties the folder first, which without a network would ruin an install that nearly worked.
  const command = existsSync(join(ROOT, 'node_modules')) ? ['install', '--no-save'] : ['ci'];
  // Every binary comes ready-made in its package, so no install script is needed.
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  // `npm install --global` passes its setting down to the scripts that it runs.
  return npm([...command, ...flags, '--global=false', '--location=project', '--dry-run=false']);
}

export const isBuilt = () => builtAt() > 0;

function isFresh() {
  const files = SOURCES.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
  );
  const built = builtAt();
  return [...files, ...SETTINGS].every((file) => changedAt(file) < built);
}

/** Builds unless the build is newer than every source. Returns whether it is now. */
export function build() {
  if (isFresh()) return true;
  say('Building…');
  return node(['scripts/build.js']);
}

/** Installs and builds whatever is not up to date, or gives up. */
export function setUp() {
  checkNode();
  if (!install()) giveUp('The packages could not be installed: see above.');
  if (!build()) giveUp('The build failed: see above.');
}
