import os from 'node:os';
import { expect, onTestFinished, test, vi } from 'vitest';
import { adapters } from '../support/networks.ts';
import { joinAs } from '../support/socket.ts';
import { key, openDesk, until } from './desk.ts';

const CAST = { p1: 'Ana', p2: 'Ben', p3: 'Cleo', p4: 'Dev' };
const KEYS = { p1: 'KeyQ', p2: 'KeyE', p3: 'KeyO', p4: 'KeyL' };
const keys = (desk) => () =>
  desk.panel().players.map(({ name, buttons }) => `${name} ${buttons[0]?.control}`);

async function afterAGame() {
  const desk = await openDesk();
  await desk.send({ type: 'lineup', players: CAST });
  for (const [seat, code] of Object.entries(KEYS)) await desk.assign(seat, key(code));
  await desk.send('start');
  await desk.send('abandon');
  return desk;
}

test('buzzers go with their people to other seats, and a newcomer takes the one left over', async () => {
  const desk = await afterAGame();
  await desk.send({ type: 'start', players: { p1: 'Cleo', p2: 'Ana', p3: 'Eli' } });
  await until(keys(desk)).toEqual(['Cleo KeyO', 'Ana KeyQ', 'Eli KeyE', 'Dev KeyL']);
  await until(desk.notices).toContain('buzzers have gone with them');
  await desk.send('arm');
  await desk.signal({ ...key('KeyQ'), down: true });
  expect((await desk.buzzers()).winner).toBe('p2');
  await desk.send('undo');
  await until(keys(desk)).toEqual(['Cleo KeyO', 'Ana KeyQ', 'Eli KeyE', 'Dev KeyL']);
});

test('a line-up that is typed one name at a time loses nobody their buzzer', async () => {
  const desk = await afterAGame();
  for (const players of [{ p1: 'Ben' }, { p2: 'Cleo' }, { p3: 'Ana' }])
    await desk.send({ type: 'lineup', players });
  await until(keys(desk)).toEqual(['Ben KeyE', 'Cleo KeyO', 'Ana KeyQ', 'Dev KeyL']);
});

test('a corrected name keeps its buzzer, and buzzers on podiums can be left where they are', async () => {
  const desk = await afterAGame();
  await desk.send({ type: 'correct', players: { p1: 'Anna' } });
  await until(keys(desk)).toEqual(['Anna KeyQ', 'Ben KeyE', 'Cleo KeyO', 'Dev KeyL']);
  await desk.send({ type: 'buzzer-follow', on: false });
  await desk.send({ type: 'start', players: { p1: 'Cleo', p3: 'Anna' } });
  await until(keys(desk)).toEqual(['Cleo KeyQ', 'Ben KeyE', 'Anna KeyO', 'Dev KeyL']);
});

test("a player's phone goes with them, across a restart too, and a seat's own address stays", async () => {
  const networks = vi.spyOn(os, 'networkInterfaces').mockReturnValue(adapters({ wlan0: '192.0.2.10' }));
  onTestFinished(() => networks.mockRestore());
  const desk = await openDesk();
  await desk.send({ type: 'lineup', players: CAST });
  await desk.send({ type: 'phones', on: true });
  await until(() => desk.host.feeds.joining.addresses).toBeTruthy();
  const code = new URL(desk.host.feeds.joining.addresses.p1);
  const scan = ({ url }) => joinAs(url + code.pathname + code.search);
  const [phone, podium] = [await scan(desk), await desk.join('p1')];

  await desk.send({ type: 'start', first: 'a', players: { p1: 'Ben', p2: 'Ana' } });
  await desk.settle();
  await until(() => phone.socket.readyState).toBe(phone.socket.CLOSED);
  expect((await scan(desk)).view).toEqual(await desk.view('p2'));
  await until(() => podium.view.name).toBe('Ben');
  await until(() => desk.host.feeds.joining.addresses.p2).toContain(code.search);

  await desk.close();
  const again = await openDesk({ dataDir: desk.dataDir });
  expect((await scan(again)).view).toMatchObject({ seat: 'p2', name: 'Ana' });
  await again.send({ type: 'revoke', screen: 'p2' });
  await expect(scan(again)).rejects.toThrow('closed');
});

test("between games a seat's screen is that of the next game's player", async () => {
  const desk = await afterAGame();
  await desk.send({ type: 'lineup', players: { p1: 'Cleo', p3: 'Ana' } });
  expect([(await desk.view('p1')).name, (await desk.state()).players.p1]).toEqual(['Cleo', 'Ana']);
});
