import { request } from 'node:http';
import { connect } from 'node:net';
import { describe, expect, test } from 'vitest';
import { openServer } from '../support/server.ts';
import { joinAs } from '../support/socket.ts';

const tokenOf = (address) => new URL(address).searchParams.get('token');
const refusal = async (response) => [response.status, (await response.json()).error];

test('the state has every documented field', async () => {
  const show = await openServer();
  await show.send({ type: 'start', format: 'super-password', first: 'b', players: { p1: 'Ana' } });
  expect(await show.settle()).toEqual({
    revision: 5,
    format: 'super-password',
    players: { p1: 'Ana', p2: 'Player 2', p3: 'Player 3', p4: 'Player 4' },
    segment: 'puzzle',
    awaiting: 'guess',
    round: 1,
    stake: 200,
    turn: { giver: 'p4', guesser: 'p3' },
    word: expect.any(String),
    cluesLeft: 4,
    score: { a: 0, b: 0 },
    winnings: { a: 0, b: 0 },
    pots: { cashword: 2000, jackpot: 10_000 },
    winner: null,
    champion: null,
    clock: null,
    paused: false,
    buzzers: { armed: false, winner: null },
    saved: true,
    rehearsal: false,
  });
});

test('each screen is sent the very view that its route answers, and no feed holds a word', async () => {
  const show = await openServer();
  const screens = Object.keys(show.screens).filter((screen) => screen !== 'host' && screen !== 'presenter');
  const pages = await Promise.all(screens.map((screen) => joinAs(show.screens[screen])));
  await show.send({ type: 'start', first: 'a' });
  await show.settle();
  const { desk } = await show.view('host');
  for (const [index, screen] of screens.entries()) {
    const view = await show.view(screen);
    await expect.poll(() => pages[index].view).toEqual(view);
    const bytes = pages[index].received.join();
    const known = [desk.answer, ...desk.rows.map(({ text }) => text)].filter((word) => bytes.includes(word));
    expect(known, screen).toEqual(['p2', 'p4', 'house'].includes(screen) ? [desk.word] : []);
  }
});

describe('a refusal names its cause and changes nothing', () => {
  test.each(
    [
      ['{', 400, /not JSON/],
      ['[]', 400, /JSON object/],
      ['null', 400, /JSON object/],
      ['{}', 400, /"type"/],
      ['{"type":"constructor"}', 400, /no command/],
      ['{"type":"timeUp"}', 400, /no command/],
      ['{"type":"start","format":"chess"}', 400, /"format"/],
      ['{"type":"start","players":{"p1":" "}}', 400, /players.p1/],
      ['{"type":"start","players":{"p9":"Zed"}}', 400, /p9/],
      ['{"type":"illegal","kind":"rude"}', 400, /"kind"/],
      ['{"type":"pick","clue":10}', 400, /"clue"/],
      ['{"type":"pick"}', 400, /^"clue": is missing$/],
      ['{"type":"pick","clue":0}', 400, /^"clue": must be at least 1$/],
      ['{"type":"pick","clue":"1"}', 400, /^"clue": must be a number$/],
      ['{"type":"start","first":"c"}', 400, /^"first": must be one of a, b$/],
      [JSON.stringify({ type: 'clue', text: 'x'.repeat(201) }), 400, /must be at most 200 characters$/],
      ['{"type":"next","revision":"1"}', 400, /whole number/],
      ['{"type":"next","revision":0}', 409, /stale/],
      ['{"type":"start"}', 409, /already on/],
      ['{"type":"right"}', 409, /waiting for "next"/],
      ['{"type":"redo"}', 409, /nothing to redo/],
      [JSON.stringify({ type: 'next', padding: 'x'.repeat(1_100_000) }), 413, /1 MB/],
    ].map(([body, ...rest]) => [body.slice(0, 50), body, ...rest]),
  )('%s', async (_, body, status, words) => {
    const show = await openServer();
    const before = await show.send('start');
    expect(await refusal(await show.request('/api/command', { method: 'POST', body }))).toEqual([
      status,
      expect.stringMatching(words),
    ]);
    expect(await show.state()).toEqual(before);
  });
});

test("no /api route answers without the key, or to another screen's token", async () => {
  const show = await openServer();
  for (const token of ['', 'wrong', tokenOf(show.screens.stage), tokenOf(show.screens.p2)]) {
    for (const path of ['/api/state', '/api/view/p2', '/api/view/stage', '/api/command', '/api/library']) {
      const response = await fetch(`${show.url}${path}?token=${token}`, {
        headers: { Authorization: `Bearer ${token}` },
      });
      expect(response.status).toBe(401);
    }
  }
});

test('the pages give no way to the words or the data', async () => {
  const show = await openServer();
  const { port } = new URL(show.url);
  for (const path of [
    '/media/packs/puzzles.json',
    '/../node/cli.js',
    '/%2e%2e/node/cli.js',
    '/assets/../../../package.json',
  ]) {
    const status = await new Promise((resolve) =>
      request({ host: '127.0.0.1', port, path }, (response) => resolve(response.resume().statusCode)).end(),
    );
    expect(status, path).toBe(404);
  }
});

test('other web origins are refused, over HTTP and socket', async () => {
  const show = await openServer();
  const origin = 'http://elsewhere.test';
  const response = await fetch(`${show.url}/api/state`, {
    headers: { Authorization: `Bearer ${show.key}`, Origin: origin },
  });
  expect(response.status).toBe(403);
  await expect(joinAs(show.screens.host, { origin })).rejects.toThrow(/403/);
});

test("a seat's or the stage's address gives no host rights", async () => {
  const show = await openServer();
  await show.send({ type: 'start', format: 'pass-ackwords', first: 'a' });
  const before = await show.settle();
  for (const screen of ['stage', 'stream', 'givers', 'p2', 'p3']) {
    const page = await joinAs(`${show.screens[screen]}&desk=guess`);
    for (const type of [
      'next',
      'right',
      'undo',
      'abandon',
      'pause',
      'confirm-givers',
      'key',
      'pick',
      'buzz',
      'arm',
      'osc',
      'rules',
    ]) {
      expect(
        (await page.send({ type, action: 'undo', clue: 1, seat: 'p1' })).error,
        `${screen} ${type}`,
      ).toMatch(/may not/);
    }
    expect(Object.keys(page.feeds)).not.toContain('addresses');
  }
  expect(await show.state()).toEqual(before);
  await (await joinAs(show.screens.p1)).send({ type: 'pick', clue: 1 });
  expect((await show.state()).awaiting).toBe('guess');
});

describe('floods', () => {
  test("a stranger's flood gets 429, while requests with the key are never held up", async () => {
    const show = await openServer();
    const statuses = new Set();
    for (let count = 0; count < 2000 && !statuses.has(429); count++)
      statuses.add((await fetch(`${show.url}/api/state`)).status);
    expect([...statuses]).toEqual([401, 429]);
    await show.send('start');
    for (let count = 0; count < 300; count++) await show.send(count % 2 ? 'redo' : 'undo');
    expect((await show.state()).revision).toBe(301);
  });

  test('too many unfinished requests at once get 429', async () => {
    const show = await openServer();
    const head = `POST /api/command HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer ${show.key}\r\nContent-Length: 9\r\n\r\n{`;
    const stalled = Array.from({ length: 64 }, () =>
      connect(Number(new URL(show.url).port), '127.0.0.1').on('error', () => {}),
    );
    for (const socket of stalled) socket.write(head);
    await expect.poll(async () => (await show.request('/api/state')).status, { timeout: 20_000 }).toBe(429);
    for (const socket of stalled) socket.destroy();
    await expect.poll(async () => (await show.request('/api/state')).status, { timeout: 20_000 }).toBe(200);
  });

  test('a socket that sends rubbish, a flood or over 1 MB is told so or cut off, and the show goes on', async () => {
    const show = await openServer();
    const [noisy, bulky] = await Promise.all([joinAs(show.screens.p1), joinAs(show.screens.p2)]);
    const closed = (page) => new Promise((resolve) => page.socket.once('close', resolve));
    const codes = Promise.all([closed(noisy), closed(bulky)]);
    for (let count = 0; count < 3000; count++) noisy.socket.send('rubbish');
    bulky.socket.send('x'.repeat(1_100_000));
    expect(await codes).toEqual([1008, 1009]);
    expect(noisy.received.join()).toMatch(/not a message.*Slow down/);
    expect((await show.send('start')).revision).toBe(1);
  });

  test('a page that never reads is dropped, and holds up nobody', async () => {
    const show = await openServer();
    const [deaf, stage] = await Promise.all([joinAs(show.screens.host), joinAs(show.screens.stage)]);
    deaf.socket.pause();
    await show.send('start');
    const hosts = () => show.parts.clients().filter(({ screen }) => screen === 'host').length;
    for (let count = 0; count < 20_000 && hosts(); count++) await show.send('hide');
    expect(hosts()).toBe(0);
    const { revision } = await show.send('next');
    await expect.poll(() => stage.view.revision).toBe(revision);
    deaf.socket.terminate();
  });
});
