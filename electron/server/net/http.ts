import type { IncomingMessage } from 'node:http';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { RouteSpec } from '../parts.ts';
import { takingTurns } from '../turns.ts';
import type { Access } from './access.ts';
import { chunksOf, dropIfStalled, gather } from './body.ts';
import { DiskFileReply, sendDiskFile } from './disk-file.ts';
import { fromOtherOrigin, MAX_BYTES, type PortRules } from './origin.ts';
import { pageServer } from './pages.ts';
import { RateLimiter } from './rate-limiter.ts';
import { type Handler, reply } from './reply.ts';
import type { Strangers } from './strangers.ts';

/** Requests that come one after another never get near this. */
const MOST_AT_ONCE = 64;
const USUAL_LIMIT = { bytes: MAX_BYTES, message: 'The request is larger than 1 MB.' };

export function httpHandler(
  routes: RouteSpec[],
  access: Access,
  strangers: Strangers,
  rules: PortRules,
  distDir: string,
): Handler {
  const servePage = pageServer(distDir, rules);
  const withoutKey = new RateLimiter(100, 10);
  const inTurn = takingTurns();
  let atOnce = 0;

  function admit(request: IncomingMessage, url: URL): void {
    const bearer = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? '')?.[1];
    const screen = url.pathname.startsWith('/files/') && access.screenFor(url.searchParams.get('token'));
    const withToken = screen && screen !== 'crowd';
    if (!access.holds('host', bearer) && !withToken) {
      if (!withoutKey.take()) throw new Refusal(429, 'Too many requests without the key. Slow down.');
      throw new Refusal(401, 'The key is missing or wrong. Send it as "Authorization: Bearer KEY".');
    }
    strangers.admit(request.socket);
    if (fromOtherOrigin(request, rules))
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
      return await run(route, request, url);
    } finally {
      atOnce -= weight;
    }
  }

  function run(route: RouteSpec, request: IncomingMessage, url: URL): Promise<unknown> {
    const { limit = USUAL_LIMIT } = route;
    const stated = Number(request.headers['content-length']);
    if (stated > limit.bytes) throw new Refusal(413, limit.message);
    const rest = decode(url.pathname.slice(route.path.length - 1));
    const isLarge = limit.bytes > MAX_BYTES && !(stated <= MAX_BYTES);
    async function work() {
      if (isLarge) dropIfStalled(request);
      const chunks = chunksOf(request, limit);
      const body = route.streamed ? Buffer.alloc(0) : await gather(chunks);
      return route.run({ rest, query: url.searchParams, body, chunks });
    }
    return isLarge ? inTurn(work) : work();
  }

  return (request, response, url, refuse) => {
    if (/^\/(api|files)(\/|$)/.test(url.pathname))
      answer(request, url)
        .then((result) =>
          result instanceof DiskFileReply ? sendDiskFile(response, result) : reply(response, 200, result),
        )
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
