import { existsSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { SCREENS, type Screen } from '../../../show/wire/terms.ts';

const PAGES: Partial<Record<Screen, string>> = {
  host: 'control/host',
  stage: 'control/stage',
  stream: 'control/stage',
  house: 'control/stage',
  presenter: 'control/presenter',
};

/** Old Safari does not count a page's own WebSocket as 'self'. */
const policy = (host: string) =>
  [
    "default-src 'self'",
    `connect-src 'self' blob: data: ws://${host.replace(/[^\w.:[\]-]/g, '')}`,
    "img-src 'self' blob: data:",
    "media-src 'self' blob: data:",
    "worker-src 'self' blob:",
    "style-src 'self' 'unsafe-inline'",
    "object-src 'none'",
    "base-uri 'none'",
    "frame-ancestors 'self'",
  ].join('; ');

/** Serves the built pages. They hold no secret, so anyone may load them; the socket checks the token. */
export function pageServer(distDir: string) {
  const folder = join(distDir, 'pages');
  const serveFile = existsSync(folder)
    ? sirv(folder, {
        etag: true,
        setHeaders: (response, path) =>
          response.setHeader(
            'Cache-Control',
            path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
          ),
      })
    : null;

  return (request: IncomingMessage, response: ServerResponse, path: string, notFound: () => void): void => {
    const screen = SCREENS.find((name) => path === `/${name}`);
    if (screen) request.url = `/${PAGES[screen] ?? 'control/seat'}/index.html`;
    response.setHeader('Content-Security-Policy', policy(request.headers.host ?? ''));
    if (serveFile) serveFile(request, response, notFound);
    else notFound();
  };
}
