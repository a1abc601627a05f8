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
  --guest-port N     a second port for a tunnel or proxy, with only the guests' pages; 0 picks a free one
  --public-url URL   the address that the guests' codes and links carry, such as https://quiz.example.org
  --json             serve: open no browser, and print the addresses as one line of JSON
  --language L       check: the words' language, such as es, if the file does not say
  --inspect-stately  also feed Stately's online inspector`;

const OPTIONS = {
  data: { type: 'string' },
  port: { type: 'string' },
  'guest-port': { type: 'string' },
  'public-url': { type: 'string' },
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
  const { data, pack = [], ...switches } = parsed.values as ReturnType<typeof parseCommandLine>['values'];
  const port = portFrom('--port', switches.port);
  const guestPort = portFrom('--guest-port', switches['guest-port']);
  if (port && port === guestPort)
    throw new Error(`--guest-port must differ from --port, which is also ${port}.`);
  return {
    dataDir: resolve(data ?? defaultDataDir()),
    port,
    guestPort,
    publicUrl: originFrom(switches['public-url']),
    packs: pack.map((file) => resolve(file)),
    lan: switches.lan ?? false,
    inspectStately: switches['inspect-stately'] ?? false,
    desktop: false,
    // This file is built into dist/node.
    distDir: fileURLToPath(new URL('..', import.meta.url)),
  };
}

function portFrom(option: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new Error(`${option} takes a number from 0 to 65535, not "${text}".`);
}

/** With a token after it, it must still make a code that a camera can read across a room. */
const LONGEST_URL = 200;

function originFrom(text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  if (text.length > LONGEST_URL) throw new Error(`--public-url takes at most ${LONGEST_URL} characters.`);
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !/^https?:$/.test(url.protocol) || !/^[\w.:[\]-]+$/.test(url.host))
    throw new Error(`--public-url takes an address that starts with https:// or http://, not "${text}".`);
  if (url.href !== `${url.origin}/`) {
    throw new Error(
      `--public-url takes no path, query or password, since the pages must be at the top of their site. Give a name or port of their own, as in ${url.origin}.`,
    );
  }
  return url.origin;
}

function defaultDataDir(): string {
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Watchword');
  if (process.platform === 'win32') return join(process.env.APPDATA ?? homedir(), 'Watchword');
  return join(process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'watchword');
}
