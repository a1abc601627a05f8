import { expect, onTestFinished, test } from 'vitest';
import { openDesk, until } from '../buzzers/desk.ts';
import { joinAs } from '../support/socket.ts';

async function openRoom() {
  const desk = await openDesk();
  const stage = await desk.join('stage');
  const displays = async () =>
    (await desk.get('/api/preflight')).checks.find(({ area }) => area === 'displays');
  expect((await displays()).ok).toBe(true);
  return { desk, stage, displays, onPlay: () => desk.host.feeds.preflight.displays.onPlay };
}

test('preflight is not ready during a blackout or the test card, and the Play page has a line for each', async () => {
  const { desk, displays, onPlay } = await openRoom();
  await desk.send('blackout');
  expect(await displays()).toMatchObject({ ok: false, onPlay: 'Blackout is on.' });
  await desk.send('test-card');
  await until(onPlay).toBe('Blackout is on. The test card is on.');
  await desk.send('blackout');
  expect(await displays()).toMatchObject({ ok: false, onPlay: 'The test card is on.' });
  await desk.send('test-card');
  expect((await displays()).ok).toBe(true);
});

test("a stage that is cut off is lost until it is back, whatever the host's preview does", async () => {
  const { desk, stage, onPlay } = await openRoom();
  stage.socket.terminate();
  await until(onPlay).toBe('The stage has lost its link.');
  const preview = await joinAs(`${desk.screens.stage}&preview=1`);
  onTestFinished(preview.close);
  expect((await desk.get('/api/preflight')).checks).toContainEqual(
    expect.objectContaining({ onPlay: onPlay() }),
  );
  await desk.join('stage');
  await until(onPlay).toBeUndefined();
});

test('a stream that falls silent is lost, and is found when it answers or comes back on a new socket', async () => {
  const { desk, displays, onPlay } = await openRoom();
  const stream = await desk.join('stream');
  stream.socket.pause();
  await until(onPlay).toBe('The stream has lost its link.');
  expect(desk.host.feeds.connected.stream).toBe(1);
  stream.socket.resume();
  await until(onPlay).toBeUndefined();

  stream.socket.pause();
  await until(onPlay).toBeDefined();
  await desk.join('stream');
  stream.socket.terminate();
  await until(() => desk.host.feeds.connected.stream).toBe(1);
  expect((await displays()).ok).toBe(true);
});

test('closing a second stage is no loss, but one that breaks is, until the host goes on without it', async () => {
  const { desk, displays, onPlay } = await openRoom();
  (await desk.join('stage')).close();
  await until(() => desk.host.received.join()).toContain('"stage":2');
  await until(() => desk.host.feeds.connected.stage).toBe(1);
  expect((await displays()).ok).toBe(true);
  (await desk.join('stage')).socket.terminate();
  await until(onPlay).toBe('The stage has lost its link.');
  await desk.send('forget-lost-screens');
  expect((await displays()).ok).toBe(true);
});

test('a stage that was never opened is for preflight alone, and one that is closed is for the Play page too', async () => {
  const desk = await openDesk();
  expect(desk.host.feeds.preflight.displays).toEqual({
    ok: false,
    text: 'The stage is not open.',
    remedy: expect.any(String),
  });
  (await desk.join('stage')).close();
  await until(() => desk.host.feeds.preflight.displays.onPlay).toBeDefined();
});
