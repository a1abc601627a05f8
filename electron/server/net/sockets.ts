import type { IncomingMessage, Server } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import { isGuestScreen } from '../../../show/wire/phones.ts';
import { CLOSE_FULL, CLOSE_REFUSED, type ToScreen, type Views } from '../../../show/wire/protocol.ts';
import { messageOf } from '../../../show/wire/refusal.ts';
import type { Screen } from '../../../show/wire/terms.ts';
import type { Commands } from '../commands.ts';
import type { CrowdChannel } from '../crowd/channel.ts';
import type { Access } from './access.ts';
import { type Connections, encode, type Page } from './connections.ts';
import { FLOOD, readMessage, UNREADABLE } from './message.ts';
import { fromOtherOrigin, isLoopback, MAX_BYTES, type PortRules, urlOf } from './origin.ts';
import { RateLimiter } from './rate-limiter.ts';
import { watchSilence } from './silence.ts';
import type { Strangers } from './strangers.ts';

/** A page this far behind is not reading. It gets a fresh view when it comes back. */
const MOST_UNREAD = 4 * MAX_BYTES;
const PROBE_MS = 4000;
const MOST_PAGES_A_SCREEN = 100;

interface SocketParts {
  access: Access;
  strangers: Strangers;
  rules: PortRules;
  connections: Connections;
  commands: Commands;
  crowd: Pick<CrowdChannel, 'accept'>;
  now(): number;
  viewFor(screen: Screen): Views[Screen];
}

export function acceptSockets(server: Server, parts: SocketParts): void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_BYTES });
  // A page can read the code that a socket closes with, but not the status of a failed handshake.
  const refusals = new WebSocketServer({ noServer: true, maxPayload: 1 });
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    const url = urlOf(request);
    if (url?.pathname !== '/socket' || fromOtherOrigin(request, parts.rules)) {
      socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
      return;
    }
    const screen = parts.access.screenFor(url.searchParams.get('token'));
    if (!screen || (parts.rules.guests && !isGuestScreen(screen)))
      return refusals.handleUpgrade(request, socket, head, refuse);
    parts.strangers.admit(request.socket);
    if (screen === 'crowd') return parts.crowd.accept(request, socket, head);
    sockets.handleUpgrade(request, socket, head, (opened) =>
      welcome(opened, request, url.searchParams, { id: parts.connections.newId(), screen }, parts),
    );
  });
}

function refuse(socket: WebSocket): void {
  socket.on('error', () => {});
  socket.close(CLOSE_REFUSED, 'This address is wrong, or has been revoked.');
}

function welcome(
  socket: WebSocket,
  request: IncomingMessage,
  query: URLSearchParams,
  { id, screen }: Pick<Page, 'id' | 'screen'>,
  parts: SocketParts,
): void {
  const { access, connections } = parts;
  const guest = parts.rules.guests;
  // The library closes the socket with the right code by itself, as for a message over the limit.
  socket.on('error', () => {});
  // Each port has its own count, so that guests cannot take the room's places.
  const alike = [...connections.pages].filter((page) => page.screen === screen && page.guest === guest);
  if (alike.length >= MOST_PAGES_A_SCREEN) {
    socket.close(CLOSE_FULL, 'Too many pages show this screen.');
    return;
  }

  const person = access.people.personFor(query.get('token'));
  const page: Page = {
    id,
    screen,
    guest,
    desk: !guest && (screen === 'host' || access.holds('desk', query.get('desk'))),
    personal: !person && !access.holds(screen, query.get('token')),
    person,
    preview: !guest && query.has('preview'),
    local: !guest && isLoopback(request.socket.remoteAddress),
    feed: (name, value) => page.send(encode({ t: 'feed', name, value })),
    send: (json) => (socket.bufferedAmount > MOST_UNREAD ? socket.terminate() : socket.send(json)),
    drop(refused) {
      connections.leave(page);
      socket.close(refused ? CLOSE_REFUSED : 1001);
    },
  };

  let heard = true;
  const probe = setInterval(() => {
    if (heard) socket.ping();
    else socket.terminate();
    heard = false;
  }, PROBE_MS).unref();
  const hear = () => {
    heard = true;
  };
  const receive = receiver(page, parts, () => socket.close(1008, FLOOD));
  socket.on('pong', hear);
  socket.on('message', (data) => {
    hear();
    if (connections.pages.has(page) && socket.readyState === socket.OPEN) void receive(String(data));
  });
  socket.on('close', () => {
    clearInterval(probe);
    connections.leave(page);
  });
  if (screen === 'stage' || screen === 'stream')
    watchSilence(socket, (answering) => connections.heard(page, answering));
  connections.join(page, parts.viewFor(screen));
}

function receiver(page: Page, { commands, now }: SocketParts, cutOff: () => void) {
  // The host is held back only from sending a pile at once, never for being quick.
  const limiter = page.screen === 'host' ? new RateLimiter(500, 20_000) : new RateLimiter(100, 50);
  const patience = new RateLimiter(1000, 10);
  const answer = (message: ToScreen) => page.send(encode(message));

  return async (text: string) => {
    const message = readMessage(text);
    const id = message?.t === 'command' ? message.id : 0;
    if (!limiter.take()) return patience.take() ? answer({ t: 'reply', id, error: FLOOD }) : cutOff();
    if (!message) return answer({ t: 'reply', id, error: UNREADABLE });
    if (message.t === 'ping') return answer({ t: 'pong', sent: message.sent, now: now() });
    try {
      answer({ t: 'reply', id, result: await commands.run(message.command, page) });
    } catch (error) {
      answer({ t: 'reply', id, error: messageOf(error) });
    }
  };
}
