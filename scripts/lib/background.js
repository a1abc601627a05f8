import { spawn } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './run.js';

/**
 * Starts a program. The function returned waits for it, shows its output and tells whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @returns {() => Promise<boolean>}
 */
export function inBackground(program, args) {
  const folder = mkdtempSync(join(tmpdir(), 'watchword-step-'));
  const file = join(folder, 'output');
  // Nothing would empty a pipe while another step blocks this process.
  const output = openSync(file, 'w');
  const child = spawn(program, args, { cwd: ROOT, stdio: ['ignore', output, output] });
  closeSync(output);
  const ended = new Promise((resolve) => child.on('error', resolve).on('exit', resolve));
  return async () => {
    const end = await ended;
    process.stdout.write(readFileSync(file));
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    if (end instanceof Error) console.error(end.message);
    return end === 0;
  };
}
