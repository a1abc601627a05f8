import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { readPacket, writeMessage } from '../../electron/server/remote/osc-codec.ts';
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
