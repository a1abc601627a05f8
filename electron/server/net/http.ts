import type { IncomingMessage, ServerResponse } from 'node:http';
import { messageOf, Refusal } from '../../../show/wire/refusal.ts';
import { FileReply, type RouteSpec } from '../parts.ts';
import type { Access } from './access.ts';
import { fromOtherOrigin, MAX_BYTES, urlOf } from './origin.ts';
import { pageServer } from './pages.ts';
import { RateLimiter } from './rate-limiter.ts';

/** Requests that come one after another never get near this. */
const MOST_AT_ONCE = 64;
const USUAL_LIMIT = { bytes: MAX_BYTES, message: 'The request is larger than 1 MB.' };

export function httpHandler(routes: RouteSpec[], access: Access, distDir: string) {
  const servePage = pageServer(distDir);
  const strangers = new RateLimiter(100, 10);
  let atOnce = 0;

  function admit(request: IncomingMessage, url: URL): void {
    const bearer = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? '')?.[1];
    const withToken = url.pathname.startsWith('/files/') && access.screenFor(url.searchParams.get('token'));
    if (!access.holds('host', bearer) && !withToken) {
      if (!strangers.take()) throw new Refusal(429, 'Too many requests without the key. Slow down.');
      throw new Refusal(401, 'The key is missing or wrong. Send it as "Authorization: Bearer KEY".');
    }
    if (fromOtherOrigin(request))
      throw new Refusal(403, 'Pages from other web origins may not use the show.');
    if (atOnce >= MOST_AT_ONCE)
      throw new Refusal(429, 'Too many requests at once. Send them one after another.');
  }

  async function answer(request: IncomingMessage, url: URL): Promise<unknown> {
    admit(request, url);
    const matching = routes.filter(({ path }) =>
      path.endsWith('/*') ? url.pathname.startsWith(path.slice(0, -1)) : path === url.pathname,
    );
    const route = matching.find(({ method = 'GET' }) => method === request.method);
    if (!matching[0]) throw new Refusal(404, `There is no route ${url.pathname.slice(0, 80)}.`);
    if (!route) throw new Refusal(405, `That route takes ${matching[0].method ?? 'GET'}.`);
    // Only the key's holder can fill the queue, so a phone cannot crowd out a remote control.
    const weight = url.pathname.startsWith('/api/') ? 1 : 0;
    atOnce += weight;
    try {
      const body = await readBody(request, route.limit ?? USUAL_LIMIT);
      return await route.run({
        rest: decode(url.pathname.slice(route.path.length - 1)),
        query: url.searchParams,
        body,
      });
    } finally {
      atOnce -= weight;
    }
  }

  return (request: IncomingMessage, response: ServerResponse): void => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Referrer-Policy', 'no-referrer');
    const refuse = (error: unknown) =>
      reply(response, error instanceof Refusal ? error.status : 500, { error: messageOf(error) });
    const url = urlOf(request);
    if (!url) refuse(new Refusal(400, 'That is not an address.'));
    else if (/^\/(api|files)(\/|$)/.test(url.pathname))
      answer(request, url)
        .then((result) => reply(response, 200, result))
        .catch(refuse);
    else
      servePage(request, response, url.pathname, () =>
        refuse(new Refusal(404, 'There is no such page. Use an address that Watchword shows or prints.')),
      );
  };
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new Refusal(400, 'The address has a broken % escape.');
  }
}

/** Past the limit the rest is read and dropped, so that the sender still gets to hear the refusal. */
function readBody(request: IncomingMessage, limit: NonNullable<RouteSpec['limit']>): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const tooLarge = () => reject(new Refusal(413, limit.message));
    if (Number(request.headers['content-length']) > limit.bytes) tooLarge();
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > limit.bytes) tooLarge();
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(Buffer.concat(chunks)));
    request.on('error', reject);
  });
}

function reply(response: ServerResponse, status: number, result: unknown): void {
  const file =
    result instanceof FileReply
      ? result
      : new FileReply(JSON.stringify(result ?? {}), 'application/json; charset=utf-8');
  if (response.headersSent) return;
  response.writeHead(status, {
    'Content-Type': file.contentType,
    'Content-Length': Buffer.byteLength(file.body),
    'Cache-Control': 'no-store',
    // A producer's SVG logo must never run as a page.
    'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'; sandbox",
    ...(file.downloadAs && {
      'Content-Disposition': `attachment; filename*=UTF-8''${encodeURIComponent(file.downloadAs)}`,
    }),
  });
  response.end(file.body);
}
