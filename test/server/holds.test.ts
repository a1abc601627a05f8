import { expect, test } from 'vitest';
import { keptData, openServer } from '../support/server.ts';
import { joinAs } from '../support/socket.ts';

const onClock = ({ clock }) => clock !== null;
const coverOf = async (show) => (await show.view('stage')).cover;

async function playUntil(reached, ...commands) {
  const dataDir = keptData();
  const show = await openServer({ dataDir });
  await show.send({ type: 'start', first: 'a' });
  await show.playUntil(reached);
  for (const command of commands) await show.send(command);
  return { ...show, restart: () => show.close().then(() => openServer({ dataDir })) };
}

test("the host's pause outlives a restart, and a ruling does not end it", async () => {
  const show = await (await playUntil(onClock, 'pause')).restart();
  expect(await show.send('wrong')).toMatchObject({ paused: true, clock: { running: false } });
  expect((await show.send('resume')).clock.running).toBe(true);
});

test('the holding screen and hidden words outlive a restart', async () => {
  const show = await (await playUntil(onClock, 'cover', 'hide')).restart();
  expect(await coverOf(show)).toBe('holding');
  expect((await joinAs(show.screens.host)).view.hidden).toBe(true);
  expect((await show.send({ type: 'cover', cover: null })).clock.running).toBe(true);
});

test("last night's closing screen and pause are gone when no game is on", async () => {
  const night = await playUntil(
    ({ segment }) => segment === 'over',
    { type: 'cover', cover: 'closing' },
    'pause',
  );
  const show = await night.restart();
  expect([await coverOf(show), (await show.state()).paused]).toEqual([null, false]);
});

test('a clock that starts behind the holding screen waits for it to come down', async () => {
  const show = await playUntil(onClock, 'undo', 'cover');
  expect((await show.send('next')).clock.running).toBe(false);
  expect((await show.send({ type: 'cover', cover: null })).clock.running).toBe(true);
});

test('resuming a clock takes the holding screen down', async () => {
  const show = await playUntil(onClock, 'cover');
  expect((await show.send('resume')).clock.running).toBe(true);
  expect(await coverOf(show)).toBeNull();
});

test("a phone's pass is refused under the holding screen", async () => {
  const show = await playUntil(onClock, 'cover');
  const phone = await joinAs(show.screens[(await show.state()).turn.guesser]);
  expect((await phone.send({ type: 'pass' })).error).toMatch(/may not/);
  await show.send({ type: 'cover', cover: null });
  expect((await phone.send({ type: 'pass' })).error).toBeUndefined();
});
