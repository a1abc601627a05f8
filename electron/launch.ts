import { spawn } from 'node:child_process';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { messageOf } from '../show/wire/refusal.ts';
import { electronBinary, electronSwitches, hasDisplay } from './launch/binary.ts';

/** From `dist/node`, where this runs. */
const APP = fileURLToPath(new URL('../..', import.meta.url));
const FORWARDED_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** Chromium logs much that is harmless and that no host can act on. */
const CHROMIUM_LOG =
  /^\[[\d:/.]+:[A-Z]+\d?:|error while loading shared libraries|^(ALSA lib|libva|MESA|Fontconfig|Xlib)|-(WARNING|CRITICAL) \*\*/;

/** Runs the desktop app and resolves to its exit code; or says in one line why it cannot, and resolves to null. */
export async function openDesktop(args: string[]): Promise<number | null> {
  try {
    if (!hasDisplay()) throw new Error('there is no display');
    return await run(await electronBinary(), args);
  } catch (error) {
    console.log(`The desktop app cannot open, so the show runs in a browser: ${messageOf(error)}.`);
    return null;
  }
}

function run(binary: string, args: string[]): Promise<number> {
  // Editors built on Electron leave this set in their terminals, and it turns Electron into plain Node.
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const child = spawn(binary, [...electronSwitches(), APP, ...args], {
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
  });

  // The app prints a line once it has opened. Until then a failure is Electron's, not the show's.
  let opened = false;
  let stderr = '';
  child.stdout.on('data', (text) => {
    // On Windows, Electron itself starts with an empty line.
    opened ||= /\S/.test(String(text));
    process.stdout.write(text);
  });
  createInterface(child.stderr).on('line', (line) => {
    if (!opened) stderr += `${line}\n`;
    if (line && !CHROMIUM_LOG.test(line)) console.error(line);
  });
  const stop = () => child.kill();
  for (const signal of FORWARDED_SIGNALS) process.on(signal, stop);

  return new Promise<number>((resolve, reject) => {
    child.on('error', (error) => reject(new Error(`Electron would not run (${error.message})`)));
    child.on('close', (code, signal) => {
      if (opened || child.killed || code === 0) return resolve(code ?? (child.killed ? 0 : 1));
      const reason = explainFailure(stderr, binary);
      if (reason || code !== 1) reject(new Error(reason ?? `Electron stopped at once (${signal ?? code})`));
      else resolve(code);
    });
  }).finally(() => {
    for (const signal of FORWARDED_SIGNALS) process.off(signal, stop);
  });
}

/** What Electron's error output means, if it shows one of the known ways for it not to start. */
function explainFailure(stderr: string, binary: string): string | undefined {
  // Ubuntu denies the sandbox its namespaces, and npm cannot install the helper that would stand in.
  if (/SUID sandbox helper|No usable sandbox/.test(stderr)) {
    const helper = `'${join(dirname(binary), 'chrome-sandbox').replaceAll("'", "'\\''")}'`;
    return `Electron's sandbox needs a one-time \`sudo chown root ${helper} && sudo chmod 4755 ${helper}\``;
  }
  const library = /error while loading shared libraries: ([^:]+)/.exec(stderr)?.[1];
  if (library) return `Electron needs the system library ${library}`;
  if (/Missing X server|platform failed to initialize|cannot open display/i.test(stderr))
    return 'the display does not answer';
}
