import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
// Not `cpSync`, which in Node 22 on Windows garbles a path with accents.
import { cp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { giveUp, ROOT, readJson, say } from './lib/run.js';
import { setUp } from './lib/set-up.js';

const USAGE = 'node scripts/package.js [--dir] [--linux] [--mac] [--win] [--out FOLDER]';

function readOptions() {
  const flag = /** @type {const} */ ({ type: 'boolean' });
  const out = /** @type {const} */ ({ type: 'string', default: join(ROOT, 'release') });
  try {
    return parseArgs({ options: { dir: flag, linux: flag, mac: flag, win: flag, out } }).values;
  } catch (error) {
    giveUp(`${/** @type {Error} */ (error).message}\n${USAGE}`);
  }
}

/**
 * Copies a package and those it needs, keeping their places.
 * @param {string} place
 * @param {string} staged
 * @param {Record<string, { dependencies?: Record<string, string> }>} locked
 */
async function copyPackage(place, staged, locked) {
  if (existsSync(join(staged, place, 'package.json'))) return;
  await cp(join(ROOT, place), join(staged, place), { recursive: true, dereference: true });
  for (const name of Object.keys(locked[place]?.dependencies ?? {})) {
    const nested = `${place}/node_modules/${name}`;
    await copyPackage(nested in locked ? nested : `node_modules/${name}`, staged, locked);
  }
}

/**
 * electron-builder refuses a project that depends on `electron`, as ours must for `npm install` to give a
 * desktop app. So it is given a folder with the build and the other packages.
 * @param {string} staged
 */
async function stage(staged) {
  const { name, productName, version, description, license, author, type, main, dependencies } =
    readJson('package.json');
  const kept = Object.keys(dependencies).filter((each) => each !== 'electron');
  for (const path of ['dist', 'electron/icon.png', 'electron/window-icon.png', 'LICENSE'])
    await cp(join(ROOT, path), join(staged, path), { recursive: true });
  const locked = readJson('package-lock.json').packages;
  for (const each of kept) await copyPackage(`node_modules/${each}`, staged, locked);
  const manifest = { name, productName, version, description, license, author, type, main };
  const needed = Object.fromEntries(kept.map((each) => [each, dependencies[each]]));
  writeFileSync(join(staged, 'package.json'), JSON.stringify({ ...manifest, dependencies: needed }, null, 2));
}

function runtime() {
  const electronDist = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!electronDist) return { electronVersion: readJson('node_modules/electron/package.json').version };
  return {
    electronDist,
    electronVersion: readFileSync(join(electronDist, 'version'), 'utf8').trim().replace(/^v/, ''),
  };
}

/** Apple Silicon calls an unsigned app damaged, so without a certificate it is signed ad hoc. */
function settings() {
  const given = readJson('electron/builder.json');
  if (process.env.CSC_LINK || process.env.CSC_NAME) return given;
  return { ...given, mac: { ...given.mac, identity: '-', hardenedRuntime: false } };
}

const options = readOptions();
setUp();

const staged = mkdtempSync(join(tmpdir(), 'watchword-package-'));
try {
  await stage(staged);
  const builder = await import('electron-builder');
  const platforms = /** @type {const} */ (['linux', 'mac', 'win']).filter((each) => options[each]);
  await builder.build({
    projectDir: staged,
    publish: 'never',
    dir: options.dir,
    ...Object.fromEntries(platforms.map((each) => [each, []])),
    config: {
      ...settings(),
      ...runtime(),
      directories: { output: resolve(options.out) },
    },
  });
  say(`The app is in ${resolve(options.out)}`);
} catch (error) {
  say(`Packaging failed: ${/** @type {Error} */ (error).message}`);
  say('Installers need tools from the internet. `node scripts/package.js --dir` makes a plain folder.');
  process.exitCode = 1;
} finally {
  rmSync(staged, { recursive: true, force: true });
}
