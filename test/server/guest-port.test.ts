import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { parseOptions } from '../../electron/options.ts';
import { STRANGER_LIMITS } from '../../electron/server/net/strangers.ts';
import { GUEST_SCREENS } from '../../show/wire/phones.ts';
import { ROOT } from '../support/folders.ts';
import { openServer } from '../support/server.ts';
import { joinAs } from '../support/socket.ts';

const PUBLIC = 'https://quiz.example.org';
const PRIVATE = ['host', 'stage', 'stream', 'givers', 'house'];
const tokenOf = (address) => new URL(address).searchParams.get('token');

async function openForGuests(options = {}) {
  const show = await openServer({ guestPort: 0, publicUrl: PUBLIC, ...options });
  const asGuest = (address) => show.guestUrl + address.slice(new URL(address).origin.length);
  /** `fetch` would tidy the path first. */
  async function ask(path, init = {}) {
    const { port } = new URL(show.guestUrl);
    const [response] = await once(request({ host: '127.0.0.1', port, path, ...init }).end(), 'response');
    const body = Buffer.concat(await response.toArray()).toString();
    return { status: response.statusCode, headers: response.headers, body };
  }
  return { ...show, asGuest, ask };
}

describe('the guest port', () => {
  test("serves every file that the guests' pages name, and no other", async () => {
    const show = await openForGuests();
    const assets = readdirSync(join(ROOT, 'dist/pages/assets'));
    const wanted = new Set(GUEST_SCREENS.map((screen) => `/${screen}`));
    for (const path of wanted) {
      const { status, body } = await show.ask(path);
      expect([path, status]).toEqual([path, 200]);
      for (const name of assets) if (body.includes(name)) wanted.add(`/assets/${name}`);
    }
    expect([...wanted].join()).toMatch(/woff2.*mp4|mp4.*woff2/);
    const others = assets.map((name) => `/assets/${name}`).filter((path) => !wanted.has(path));
    expect(others.join()).toContain('WordsPage');
    for (const path of others) expect([path, (await show.ask(path)).status]).toEqual([path, 404]);
  });

  test("never serves the room's pages or the API, whatever it is shown", async () => {
    const show = await openForGuests();
    await show.send('start');
    const paths = [
      ...PRIVATE.map((screen) => `/${screen}`),
      ...['/', '/manifest.json', '/control/host', '/control/host/', '/control/host/index.html'],
      ...['/control/stage/index.html', '/control/%68ost/index.html', '/%68ost', '//host', '/p1/../host'],
      ...['/assets/../control/host/index.html', '/assets/%2e%2e/control/host/', '/assets/..%2fcontrol/host/'],
      ...[
        '/assets\\..\\control\\host\\index.html',
        '/api/state',
        '/api/view/host',
        '/api/command',
        '/%61pi/state',
      ],
      ...['/files/../api/state', '/files/sound/right', '/files/production/x', '/files/look/x'],
    ];
    const desk = new URL(show.desk.p1).searchParams.get('desk');
    const headers = { Authorization: `Bearer ${show.key}` };
    for (const path of paths) {
      for (const method of ['GET', 'POST']) {
        const { status } = await show.ask(`${path}?token=${show.key}&desk=${desk}`, { method, headers });
        expect([method, path, status]).toEqual([method, path, 404]);
      }
    }
    for (const screen of PRIVATE)
      await expect(joinAs(show.asGuest(show.desk[screen]))).rejects.toThrow('closed with 4401');
  });

  test("gives a seat its view and none of the desk's rights", async () => {
    const show = await openForGuests();
    const [near, far] = [await joinAs(show.desk.p2), await joinAs(`${show.asGuest(show.desk.p2)}&preview`)];
    const [first, second] = show.parts.clients();
    expect([first, second]).toMatchObject([
      { desk: true, local: true },
      { desk: false, local: false, preview: false },
    ]);
    expect(first.id).not.toBe(second.id);
    await show.send({ type: 'start', first: 'a' });
    const { word } = await show.settle();
    await expect.poll(() => far.view.secret?.word).toBe(word);
    expect((await far.send({ type: 'key', action: 'right' })).error).toMatch(/may not send/);
    expect((await near.send({ type: 'key', action: 'right' })).error).toBeUndefined();
  });

  test("takes an evening's player from the list of names to their seat", async () => {
    const show = await openForGuests();
    const teams = [
      ['Ana', 'Ben'],
      ['Cy', 'Di'],
    ];
    await show.send({ type: 'evening', plan: 'knockout', format: 'super-password', teams });
    const list = await joinAs(show.asGuest(show.screens.waiting));
    const { result } = await list.send({ type: 'claim-name', person: list.view.people[0].id });
    await show.send('start');
    await joinAs(`${show.guestUrl}/waiting?token=${result.token}`);
    expect(show.parts.clients().at(-1).screen).toMatch(/^p\d$/);
  });

  test('serves the logo to a seat, and no other image to anyone', async () => {
    const show = await openForGuests();
    async function upload(role, file) {
      const body = readFileSync(join(ROOT, 'test/fixtures/images', file));
      return (await (await show.request(`/api/look/${role}`, { method: 'POST', body })).json()).path;
    }
    const earlier = await upload('logo', 'lossy.webp');
    const [logo, background] = [
      await upload('logo', 'palette.png'),
      await upload('background', 'baseline.jpg'),
    ];
    const status = async (path, screen) =>
      (await show.ask(`${path}?token=${tokenOf(show.screens[screen])}`)).status;
    const screens = ['p1', 'waiting', 'presenter', 'crowd', 'host', 'stage'];
    expect(await Promise.all(screens.map((screen) => status(logo, screen)))).toEqual([
      200, 200, 200, 401, 401, 401,
    ]);
    expect([await status(earlier, 'p1'), await status(background, 'p1')]).toEqual([404, 404]);
  });

  test('takes sockets from its own origins alone, and lets its pages open them', async () => {
    const show = await openForGuests();
    const from = (origin, headers = {}) => joinAs(show.asGuest(show.screens.p1), { origin, headers });
    await from(PUBLIC);
    await from('https://tunnel.example', { Host: 'tunnel.example' });
    for (const origin of ['https://other.example', 'http://quiz.example.org', 'null'])
      await expect(from(origin)).rejects.toThrow('403');
    await expect(joinAs(show.desk.p1, { origin: PUBLIC })).rejects.toThrow('403');
    expect((await show.ask('/p1')).headers['content-security-policy']).toContain('wss://quiz.example.org;');
  });

  test('outlives a range that runs backwards', async () => {
    const show = await openForGuests();
    expect((await show.ask('/p1', { headers: { Range: 'bytes=10-5' } })).status).toBe(200);
    expect((await show.ask('/p1', { headers: { Range: 'bytes=5-10' } })).status).toBe(206);
  });

  test("has limits apart from the room's, with room for a crowd at one address", async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => void vi.useRealTimers());
    const show = await openForGuests();
    async function idle(url) {
      const socket = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => {});
      onTestFinished(() => void socket.destroy());
      await once(socket, 'connect');
      return socket;
    }
    const [atHome, oldest] = [await idle(show.url), await idle(show.guestUrl)];
    for (let count = 0; count < STRANGER_LIMITS.most + 10; count++) await idle(show.guestUrl);
    for (let count = 0; count < 100; count++) await joinAs(show.asGuest(show.screens.p1));
    for (let count = 0; count < 150; count++) await show.ask('/api/state');
    vi.advanceTimersByTime(3000);

    await expect(joinAs(show.asGuest(show.screens.p1))).rejects.toThrow('closed with 1013');
    await joinAs(show.desk.p1);
    expect((await fetch(`${show.url}/api/state`)).status).toBe(401);
    for (const socket of [atHome, oldest]) {
      socket.write('GET /p1 HTTP/1.1\r\nHost: x\r\n\r\n');
      expect(String(await once(socket, 'data'))).toContain('200 OK');
    }
  });

  test.runIf(process.platform === 'linux')('listens on loopback until phones are let in', async () => {
    const show = await openForGuests();
    const port = Number(new URL(show.guestUrl).port).toString(16).toUpperCase().padStart(4, '0');
    const bound = () =>
      new RegExp(`(\\w+):${port} 0+:0000 0A`).exec(readFileSync('/proc/net/tcp', 'utf8'))[1];
    const seat = await joinAs(show.asGuest(show.screens.p1));
    expect(bound()).toBe('0100007F');
    await show.send({ type: 'phones', on: true });
    expect(bound()).toBe('00000000');
    await show.send({ type: 'phones', on: false });
    expect(bound()).toBe('0100007F');
    expect((await seat.send({ type: 'screen-report', awake: true, word: null })).error).toBeUndefined();
  });

  test('that is taken stops the launch', async () => {
    const guestPort = Number(new URL((await openServer()).url).port);
    await expect(openServer({ guestPort })).rejects.toThrow(`The guest port ${guestPort} is in use.`);
  });
});

describe('the public URL', () => {
  test("is in the guests' links and no others, though phones are not let in", async () => {
    const show = await openForGuests();
    const host = await joinAs(show.screens.host);
    const origins = (addresses) => Object.values(addresses).map((address) => new URL(address).origin);
    const { addresses, open } = host.feeds.joining;
    expect([open, Object.keys(addresses)]).toEqual([false, GUEST_SCREENS]);
    expect(
      origins([...Object.values(addresses), ...GUEST_SCREENS.map((screen) => show.screens[screen])]),
    ).toEqual(Array(14).fill(PUBLIC));
    const local = [...Object.values(show.desk), ...PRIVATE.map((screen) => show.screens[screen])];
    expect(new Set(origins(local))).toEqual(new Set([show.url]));

    const seat = await joinAs(show.asGuest(addresses.p1));
    await Promise.all([once(seat.socket, 'close'), host.send({ type: 'revoke', screen: 'p1' })]);
    await expect(joinAs(show.asGuest(addresses.p1))).rejects.toThrow('closed with 4401');
    await joinAs(show.asGuest(host.feeds.joining.addresses.p1));
  });

  test('draws a warning without a guest port, and works', async () => {
    const show = await openServer({ publicUrl: PUBLIC });
    expect((await show.get('/api/notices')).notices).toMatchObject([
      { level: 'warning', text: expect.stringContaining('without --guest-port') },
    ]);
    await joinAs(show.desk.p1, { origin: PUBLIC });
  });

  test.each([
    ['https://Quiz.Example.org/', PUBLIC],
    ['http://quiz.example.org:8080', 'http://quiz.example.org:8080'],
  ])('%s is read as %s', (text, origin) => {
    expect(parseOptions(['--public-url', text]).publicUrl).toBe(origin);
  });

  test.each([
    ['quiz.example.org', /starts with https/],
    ['ftp://quiz.example.org', /starts with https/],
    ['https://quiz;x', /starts with https/],
    [`${PUBLIC}/quiz`, /no path/],
    [`${PUBLIC}/?a=1`, /no path, query/],
    ['https://me:secret@quiz.example.org', /password/],
    [`https://${'a.'.repeat(100)}org`, /at most 200/],
  ])('%s is refused', (text, why) => {
    expect(() => parseOptions(['--public-url', text])).toThrow(why);
  });
});
