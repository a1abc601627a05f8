import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { ServerOptions } from './server/parts.ts';

export const USAGE = `Usage:
  watchword [options]              open the desktop app
  watchword serve [options]        run the same show with every screen in a browser
  watchword check [FILE] [--json]  report on a word file, or on the starter library

Options:
  --data DIR         where everything is stored
  --port N           the port to listen on; 0 picks a free one
  --pack FILE        play from this CSV, TSV or XLSX file; may be repeated
  --lan              let phones join
  --json             serve: open no browser, and print the addresses as one line of JSON
  --language L       check: the words' language, such as es, if the file does not say
  --inspect-stately  also feed Stately's online inspector`;

const OPTIONS = {
  data: { type: 'string' },
  port: { type: 'string' },
  pack: { type: 'string', multiple: true },
  lan: { type: 'boolean' },
  language: { type: 'string' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  'inspect-stately': { type: 'boolean' },
} as const;

/** Throws on an unknown option. */
export const parseCommandLine = (args: string[]) =>
  parseArgs({ args, options: OPTIONS, allowPositionals: true });

/** Passes over what it does not know, since Electron's own switches share the command line. */
export function parseOptions(args: string[]): ServerOptions {
  const parsed = parseArgs({ args, options: OPTIONS, allowPositionals: true, strict: false });
  const {
    data,
    port,
    pack = [],
    ...switches
  } = parsed.values as ReturnType<typeof parseCommandLine>['values'];
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65_535)) {
    throw new Error(`--port takes a number from 0 to 65535, not "${port}".`);
  }
  return {
    dataDir: resolve(data ?? defaultDataDir()),
    port: port === undefined ? undefined : Number(port),
    packs: pack.map((file) => resolve(file)),
    lan: switches.lan ?? false,
    inspectStately: switches['inspect-stately'] ?? false,
    desktop: false,
    // This file is built into dist/node.
    distDir: fileURLToPath(new URL('..', import.meta.url)),
  };
}

function defaultDataDir(): string {
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Watchword');
  if (process.platform === 'win32') return join(process.env.APPDATA ?? homedir(), 'Watchword');
  return join(process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'watchword');
}
