import { expect, test } from 'vitest';
import { openServer } from '../support/server.ts';
import { joinAs } from '../support/socket.ts';

const CAST = { p1: 'Ana', p2: 'Ben', p3: 'Cleo', p4: 'Dev' };
const check = async (show, wanted) =>
  (await show.get('/api/preflight')).checks.find(({ area }) => area === wanted);

test('players are the line-up before any game, and then those of the game that is on or has just ended', async () => {
  const show = await openServer();
  expect((await show.send({ type: 'lineup', players: CAST })).players).toEqual(CAST);
  await show.send('start');
  expect((await show.send({ type: 'lineup', players: { p1: 'Eli' } })).players).toEqual(CAST);
  expect((await show.send('abandon')).players).toEqual(CAST);
  expect((await show.send('start')).players).toEqual({ ...CAST, p1: 'Eli' });
});

test('the line-up follows a correction and its undo, across a restart', async () => {
  const show = await openServer();
  const host = await joinAs(show.screens.host);
  await show.send({ type: 'start', players: CAST });
  await show.send({ type: 'correct', players: { p2: 'Benji', p4: 'Devi' } });
  await expect.poll(() => host.feeds.setup.players.p2).toBe('Benji');
  await show.send('undo');
  await show.send({ type: 'correct', players: { p4: 'Devi' } });
  await show.send('abandon');
  await show.close();
  expect((await (await openServer({ dataDir: show.dataDir })).send('start')).players).toEqual({
    ...CAST,
    p4: 'Devi',
  });
});

test('preflight is for the game that is on, or else the next', async () => {
  const show = await openServer();
  await show.send({ type: 'start', format: 'super-password' });
  await show.send({ type: 'lineup', format: 'pass-ackwords' });
  expect((await check(show, 'material')).text).toMatch(/puzzles/);
  await show.send('abandon');
  expect((await check(show, 'material')).text).not.toMatch(/puzzles/);
});

test('preflight is not ready while a check fails, and gives the remedy', async () => {
  const show = await openServer();
  expect((await show.get('/api/preflight')).ready).toBe(false);
  expect(await check(show, 'displays')).toMatchObject({
    ok: false,
    remedy: expect.stringMatching(/Screens page/),
  });
  await joinAs(show.screens.stage);
  expect(await check(show, 'displays')).toEqual({
    area: 'displays',
    ok: true,
    text: expect.any(String),
    remedy: '',
  });
});

test('notices are what the host is being told, until they are dismissed, and need the key', async () => {
  const show = await openServer();
  const button = { kind: 'keyboard', device: 'Keyboard', control: 'KeyR' };
  await show.send({ type: 'buzzer-assign', target: 'p1', button });
  const told = async () => (await show.get('/api/notices')).notices.filter(({ id }) => id === 'buzzer-key');
  expect(await told()).toEqual([
    { id: 'buzzer-key', level: 'warning', text: expect.stringContaining('“right”') },
  ]);
  await show.send({ type: 'dismiss', id: 'buzzer-key' });
  expect(await told()).toEqual([]);
  for (const path of ['/api/notices', '/api/preflight'])
    expect((await fetch(show.url + path)).status).toBe(401);
});
