import type { IncomingMessage, ServerResponse } from 'node:http';
import { isGuestScreen } from '../../../show/wire/phones.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { RouteSpec } from '../parts.ts';
import type { Access } from './access.ts';
import { fromOtherOrigin, type PortRules } from './origin.ts';
import { pageServer } from './pages.ts';
import { RateLimiter } from './rate-limiter.ts';
import { type Handler, reply } from './reply.ts';

/**
 * All that the guest port answers over HTTP: the guests' pages, and the files that a route offers to guests.
 * It never reads the key, and runs no other route.
 */
export function guestHandler(
  routes: RouteSpec[],
  access: Access,
  rules: PortRules,
  distDir: string,
): Handler {
  const servePage = pageServer(distDir, rules);
  const files = new RateLimiter(200, 20);

  async function sendFile(request: IncomingMessage, response: ServerResponse, url: URL, route: RouteSpec) {
    const screen = access.screenFor(url.searchParams.get('token'));
    if (!screen || !isGuestScreen(screen) || screen === 'crowd')
      throw new Refusal(401, "That file needs a player's or the presenter's token.");
    if (fromOtherOrigin(request, rules))
      throw new Refusal(403, 'Pages from other web origins may not use the show.');
    if (!files.take()) throw new Refusal(429, 'Too many requests for files. Slow down.');
    const rest = url.pathname.slice(route.path.length - 1);
    const asked = { rest, query: url.searchParams, body: Buffer.alloc(0), chunks: request };
    reply(response, 200, await route.run(asked));
  }

  return (request, response, url, refuse) => {
    const route = routes.find(({ forGuests }) => forGuests?.() === url.pathname);
    const notHere = () =>
      refuse(
        new Refusal(404, "This port serves only the players', the audience's and the presenter's pages."),
      );
    if (request.method !== 'GET' && request.method !== 'HEAD') notHere();
    else if (route) sendFile(request, response, url, route).catch(refuse);
    else servePage(request, response, url.pathname, notHere);
  };
}
