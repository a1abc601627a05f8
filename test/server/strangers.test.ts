import { EventEmitter, once } from 'node:events';
import { connect } from 'node:net';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { STRANGER_LIMITS as LIMITS, Strangers } from '../../electron/server/net/strangers.ts';
import { openServer } from '../support/server.ts';
import { joinAs } from '../support/socket.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] }));
afterEach(() => void vi.useRealTimers());
const pass = (seconds) => vi.advanceTimersByTime(seconds * 1000);

describe('on the port', () => {
  const get = (path, headers = '') => `GET ${path} HTTP/1.1\r\nHost: x\r\n${headers}\r\n`;
  const UPGRADE =
    'Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n';

  async function knock(show, text) {
    const socket = connect(Number(new URL(show.url).port), '127.0.0.1').on('error', () => {});
    onTestFinished(() => void socket.destroy());
    const closed = new Promise((resolve) => socket.resume().once('close', resolve));
    await once(socket, 'connect');
    socket.write(text);
    return { socket, closed };
  }

  test('connections with no token are closed in time, and those with one stay', async () => {
    const show = await openServer();
    const strangers = [
      await knock(show, ''),
      await knock(show, 'GET /'),
      await knock(show, get('/socket?token=old', UPGRADE)),
    ];
    const remote = await knock(show, get('/api/state', `Authorization: Bearer ${show.key}\r\n`));
    await once(remote.socket, 'data');
    const phone = await joinAs(show.screens.p1);
    for (let second = 0; second <= LIMITS.secondsAfterAsking; second++) {
      pass(1);
      // A page that is silent is dropped for that.
      await phone.send({ type: 'none' });
      remote.socket.write(get('/api/state', `Authorization: Bearer ${show.key}\r\n`));
      await once(remote.socket, 'data');
    }
    await Promise.all(strangers.map(({ closed }) => closed));
    expect(show.parts.clients().map(({ screen }) => screen)).toEqual(['p1']);
  });

  test('a phone and the host get in past a full house', async () => {
    const show = await openServer();
    const oldest = await knock(show, '');
    for (let count = 0; count < LIMITS.most; count++) await knock(show, '');
    await show.state();
    pass(2);
    await oldest.closed;
    expect((await fetch(show.screens.p1)).status).toBe(200);
    await joinAs(show.screens.p1);
    expect((await show.send('start')).revision).toBe(1);
  });
});

describe('the limits', () => {
  function port() {
    const server = new EventEmitter();
    const strangers = new Strangers(server);
    function open(remoteAddress = 'a') {
      const socket = Object.assign(new EventEmitter(), { remoteAddress, bytesRead: 0, destroyed: false });
      socket.destroy = () => Object.assign(socket, { destroyed: true });
      server.emit('connection', socket);
      return socket;
    }
    return { open, ask: (socket, response = new EventEmitter()) => strangers.mayAsk({ socket }, response) };
  }
  const stillOpen = (sockets) => sockets.filter(({ destroyed }) => !destroyed);

  test('give longer to one that has asked for a page', () => {
    const { open, ask } = port();
    const [silent, loading] = [open(), open()];
    ask(loading);
    pass(LIMITS.secondsToAsk - 1);
    expect(silent.destroyed).toBe(false);
    pass(1);
    expect([silent.destroyed, loading.destroyed]).toEqual([true, false]);
    pass(LIMITS.secondsAfterAsking - LIMITS.secondsToAsk);
    expect(loading.destroyed).toBe(true);
  });

  test("close a flood's oldest connections, and not a slow phone's", () => {
    const { open } = port();
    const phone = Array.from({ length: 6 }, () => open('phone'));
    const flood = Array.from({ length: 3 * LIMITS.mostEver }, () => open('flood'));
    expect(stillOpen([...phone, ...flood]).length).toBeLessThanOrEqual(LIMITS.mostEver);
    pass(2);
    expect(stillOpen(phone)).toHaveLength(6);
    expect(stillOpen(flood)).toEqual(flood.slice(6 - LIMITS.most));
  });

  test("leave a proxy's connection open, however many visitors it has carried", () => {
    const { open, ask } = port();
    const pooled = open();
    pooled.bytesRead = 2 * LIMITS.bytes;
    ask(pooled);
    pass(1);
    expect(pooled.destroyed).toBe(false);
  });

  test('cut off one that sends too much, or asks without waiting for answers', () => {
    const { open, ask } = port();
    const [bulky, hasty, patient] = [open(), open(), open()];
    bulky.bytesRead = LIMITS.bytes + 1;
    for (let count = 0; count <= LIMITS.unanswered; count++) {
      expect(ask(hasty)).toBe(count < LIMITS.unanswered);
      const response = new EventEmitter();
      ask(patient, response);
      response.emit('close');
    }
    pass(1);
    expect(stillOpen([bulky, hasty, patient])).toEqual([patient]);
  });
});
