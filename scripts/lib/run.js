import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

/** @param {string} text */
export const say = (text) => console.log(`» ${text}`);

/** @param {string[]} path */
export const readJson = (...path) => JSON.parse(readFileSync(join(ROOT, ...path), 'utf8'));

/**
 * @param {string} reason
 * @returns {never}
 */
export function giveUp(reason) {
  console.error(`» ${reason}`);
  process.exit(1);
}

/**
 * Runs a program in the project's folder, showing its output. Returns whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 */
export function run(program, args, options = {}) {
  return (
    spawnSync(program, args, { cwd: ROOT, stdio: ['ignore', 'inherit', 'inherit'], ...options }).status === 0
  );
}

/** @type {(args: string[], options?: Options) => boolean} */
export const node = (args, options) => run(process.execPath, args, options);

/**
 * On Windows npm is a batch file, which only a shell can run.
 * @type {(args: string[], options?: Options) => boolean}
 */
export const npm = (args, options) =>
  process.platform === 'win32'
    ? run(`npm ${args.join(' ')}`, [], { ...options, shell: true })
    : run('npm', args, options);

/**
 * Runs an installed package's command.
 * @param {string} name
 * @param {string} command
 * @param {string[]} args
 * @param {Options} [options]
 */
export function tool(name, command, args, options) {
  const { bin } = readJson('node_modules', name, 'package.json');
  return node([join(ROOT, 'node_modules', name, bin[command] ?? bin), ...args], options);
}

/** @param {string} program */
export function onPath(program) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
}
