import { existsSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { GUEST_SCREENS } from '../../../show/wire/phones.ts';
import { SCREENS, type Screen } from '../../../show/wire/terms.ts';
import type { PortRules } from './origin.ts';
import { filesOfPages } from './page-files.ts';

const PAGES: Partial<Record<Screen, string>> = {
  host: 'control/host',
  stage: 'control/stage',
  stream: 'control/stage',
  house: 'control/stage',
  crowd: 'control/crowd',
  presenter: 'control/presenter',
};

const pageOf = (screen: Screen) => `${PAGES[screen] ?? 'control/seat'}/index.html`;

/** Old Safari does not count a page's own WebSocket as 'self'. */
function socketOrigins(host: string, { guests, publicUrl }: PortRules): string {
  const name = host.replace(/[^\w.:[\]-]/g, '');
  return [`ws://${name}`, guests && `wss://${name}`, publicUrl?.replace(/^http/, 'ws')]
    .filter(Boolean)
    .join(' ');
}

const policy = (sockets: string) =>
  [
    "default-src 'self'",
    `connect-src 'self' blob: data: ${sockets}`,
    "img-src 'self' blob: data:",
    "media-src 'self' blob: data:",
    "worker-src 'self' blob:",
    "style-src 'self' 'unsafe-inline'",
    "object-src 'none'",
    "base-uri 'none'",
    "frame-ancestors 'self'",
  ].join('; ');

/** Serves the built pages. They hold no secret, so anyone may load them; the socket checks the token. */
export function pageServer(distDir: string, rules: PortRules) {
  const folder = join(distDir, 'pages');
  const serveFile = existsSync(folder)
    ? sirv(folder, {
        etag: true,
        gzip: true,
        setHeaders: (response, path) =>
          response.setHeader(
            'Cache-Control',
            path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
          ),
      })
    : null;
  const screens: readonly Screen[] = rules.guests ? GUEST_SCREENS : SCREENS;
  const forGuests = serveFile && rules.guests ? filesOfPages(folder, screens.map(pageOf)) : null;

  return (request: IncomingMessage, response: ServerResponse, path: string, notFound: () => void): void => {
    const screen = screens.find((name) => path === `/${name}`);
    // sirv reads the address again, so it is given the one that was checked.
    request.url = screen ? `/${pageOf(screen)}` : path;
    response.setHeader('Content-Security-Policy', policy(socketOrigins(request.headers.host ?? '', rules)));
    // sirv throws on a range that runs backwards, and leaves its file open when a download is cut off.
    if (runsBackwards(request.headers.range)) request.headers.range = undefined;
    response.once('pipe', (file) => response.once('close', () => file.destroy()));
    if (serveFile && (screen || !forGuests || forGuests.has(path))) serveFile(request, response, notFound);
    else notFound();
  };
}

function runsBackwards(range = ''): boolean {
  const [start = 0, end = 0] = range
    .replace('bytes=', '')
    .split('-')
    .map((part) => Number.parseInt(part, 10));
  return end < start;
}
