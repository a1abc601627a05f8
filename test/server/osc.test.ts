import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { readPacket, writeMessage } from '../../electron/server/remote/osc-codec.ts';
import { matchesPattern } from '../../electron/server/remote/osc-pattern.ts';
import { openServer } from '../support/server.ts';
import { joinAs } from '../support/socket.ts';

async function desk() {
  const socket = createSocket('udp4');
  onTestFinished(() => socket.close());
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  const heard = [];
  socket.on('message', (bytes) =>
    heard.push(...readPacket(bytes).map(({ address, args }) => [address, ...args].join(' '))),
  );
  return { socket, heard, port: socket.address().port };
}

async function listening() {
  const show = await openServer();
  const host = await joinAs(show.screens.host);
  expect(host.feeds.osc).toMatchObject({ listen: false, send: false, listeningOn: null });
  await host.send({ type: 'osc', listen: true, port: 0 });
  const { socket, heard } = await desk();
  const post = (bytes) => socket.send(bytes, host.feeds.osc.listeningOn, '127.0.0.1');
  async function ask(bytes) {
    post(bytes);
    await once(socket, 'message');
    return heard.at(-1);
  }
  return { show, heard, post, ask, say: (...message) => ask(writeMessage(...message)) };
}

test('commands work with fields as pairs or JSON, and keys as addresses', async () => {
  const { show, say, post } = await listening();
  expect(await say('/watchword/start', '{"format":"pass-ackwords","first":"a"}')).toBe('/watchword/ok 1');
  await show.settle();
  await say('/watchword/pick', 'clue', 4);
  post(writeMessage('/watchword/key/wrong', 0));
  await say('/watchword/key/right', 1);
  await say('/watchword/hide', show.key, 'on', 'true');
  expect(await show.view('host')).toMatchObject({ hidden: true, state: { score: { a: 0, b: 1 } } });
  await say('/watchword/hide', 'on', 0);
  expect((await show.view('host')).hidden).toBe(false);
});

test('bad messages get the same refusals as over HTTP, and change nothing', async () => {
  const { show, say, ask } = await listening();
  expect(await ask(Buffer.from([1, 2, 3]))).toMatch(/error 400/);
  expect(await say('/elsewhere')).toMatch(/error 400 Addresses/);
  expect(await say('/watchword/dance')).toMatch(/error 400 There is no command/);
  expect(await say('/watchword/start', 'first')).toMatch(/error 400 .*JSON/);
  expect(await say('/watchword/right')).toMatch(/error 409/);
  expect(await say('/watchword/start', 'revision', 9)).toMatch(/error 409 .*stale/);
  expect(await say('/watchword/clue', 'text', 'x'.repeat(8500))).toMatch(/error 413/);
  expect((await show.state()).revision).toBe(0);
});

/** Packets put together byte by byte, as OSC 1.0 lays them out. */
const text = (value) => Buffer.concat([Buffer.from(value)], (Math.floor(value.length / 4) + 1) * 4);
const packet = (address, tags, ...data) => Buffer.concat([text(address), text(`,${tags}`), ...data]);
function bundle(inMs, ...elements) {
  const time = Buffer.from('0000000000000001', 'hex');
  if (inMs !== null) time.writeBigUInt64BE(((BigInt(Date.now() + inMs) + 2_208_988_800_000n) << 32n) / 1000n);
  const sized = elements.flatMap((one) => [
    Buffer.from(one.length.toString(16).padStart(8, '0'), 'hex'),
    one,
  ]);
  return Buffer.concat([text('#bundle'), time, ...sized]);
}

test.each([
  ['no type tags', text('/watchword/start')],
  ['no padding', Buffer.from('/watchword/start\0\0\0\0,\0')],
  ['a double', packet('/watchword/start', 'd', Buffer.from('3ff0000000000000', 'hex'))],
  ['a 64-bit integer', packet('/watchword/start', 'sh', text('revision'), Buffer.alloc(8))],
  ['an impulse', packet('/watchword/start', 'I')],
  ['a symbol', packet('/watchword/start', 'SS', text('first'), text('a'))],
  ['a pattern that fits one address', packet('/*/st[a-c]r?', '')],
  ['a bundle for now', bundle(null, packet('/watchword/start', ''))],
  ['a bundle for the past', bundle(-3_600_000, packet('/watchword/start', ''))],
])('a message with %s is obeyed', async (_, bytes) => {
  expect(await (await listening()).ask(bytes)).toBe('/watchword/ok 1');
});

test('a zero of any type is a release, and an array is a list', async () => {
  const { post, ask } = await listening();
  for (const tag of 'dh') post(packet('/watchword/start', tag, Buffer.alloc(8)));
  const learn = packet('/watchword/buzzer-learn', 's[ss]', text('targets'), text('p1'), text('p2'));
  expect(await ask(learn)).toBe('/watchword/ok 0');
});

test.each([
  ['/a/r?ght', true],
  ['/a/*', true],
  ['/*', false],
  ['/a?right', false],
  ['/*/*g*t*', true],
  ['/a/[p-s]ight', true],
  ['/a/[!p-s]ight', false],
  ['/a/[!-]ight', true],
  ['/a/[a-]ight', false],
  ['/a/{wrong,right}', true],
  ['/a/{ri,r}ight', true],
  ['/a/{wrong,righ}', false],
  ['/a/[right', false],
  ['/a/.*', false],
  [`/a/${'*?'.repeat(40)}`, false],
])('the pattern %s fits /a/right: %s', (pattern, fits) => {
  expect(matchesPattern(pattern, '/a/right')).toBe(fits);
});

test('a pattern that fits several addresses or none changes nothing', async () => {
  const { show, say } = await listening();
  expect(await say('/watchword/{start,undo}')).toMatch(/error 400 .*matches 2 addresses/);
  expect(await say('/mixer/*')).toMatch(/error 400 .*matches no address/);
  expect(await say(`/${'*'.repeat(100)}`)).toMatch(/error 413/);
  expect((await show.state()).revision).toBe(0);
});

test('a bundle waits for its time, within limits', async () => {
  const { heard, post, ask, say } = await listening();
  const start = packet('/watchword/start', '');
  expect(await ask(bundle(120_000, start))).toMatch(/error 400 .*60 seconds/);
  post(bundle(2000, start));
  expect(await say('/watchword/undo')).toMatch(/error 409/);
  await expect.poll(() => heard.at(-1), { timeout: 20_000 }).toBe('/watchword/ok 1');
  for (let count = 0; count < 64; count++) post(bundle(50_000, start));
  expect(await ask(bundle(50_000, start))).toMatch(/error 429/);
});

test('a flood gets 429', async () => {
  const { heard, post } = await listening();
  const flooded = () => heard.some((reply) => reply.includes('error 429'));
  for (let burst = 0; burst < 200 && !flooded(); burst++) {
    for (let count = 0; count < 100; count++) post(writeMessage('/watchword/key/right', 0));
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  expect(flooded()).toBe(true);
});

test('events go out to a lighting desk, with no words in them', async () => {
  const show = await openServer();
  const { heard, port } = await desk();
  await show.send({ type: 'osc', send: true, toHost: '127.0.0.1', toPort: port });
  await show.send({ type: 'start', first: 'a' });
  await show.play('right', 'right');
  await expect
    .poll(() => heard.slice(-3))
    .toEqual(['/watchword/state/score/a 200', '/watchword/cue/right', '/watchword/cue/round-win']);
  expect(heard.join()).not.toMatch(/[A-Z]/);
});

test('a port in use is a notice, and the show goes on', async () => {
  const show = await openServer();
  await show.send({ type: 'osc', listen: true, port: (await desk()).port });
  expect(JSON.stringify((await joinAs(show.screens.host)).feeds.notices)).toContain(
    'another program is using it',
  );
});
