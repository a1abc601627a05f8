import { expect, test } from 'vitest';
import { key, openDesk, serverNow, until, wait } from './desk.ts';

test('arm, buzz and clear work when idle and leave the revision alone', async () => {
  const desk = await openDesk();
  const { revision } = await desk.state();
  const answers = [];
  for (const command of [
    'clear',
    'arm',
    'arm',
    { type: 'buzz', seat: 'p3' },
    { type: 'buzz', seat: 'p1' },
    'clear',
  ]) {
    answers.push(await desk.send(command));
  }
  expect(answers.map(({ buzzers }) => [buzzers.armed, buzzers.winner])).toEqual([
    [false, null],
    [true, null],
    [true, null],
    [false, 'p3'],
    [false, 'p3'],
    [false, null],
  ]);
  expect(answers.map((state) => state.revision)).toEqual(Array(6).fill(revision));
});

test('an early press is answered 200, is shown as a false start, and its lock runs out', async () => {
  const desk = await openDesk();
  const stage = await desk.join('stage');
  expect((await desk.buzz('p1')).buzzers).toEqual({ armed: false, winner: null });
  await desk.send('arm');
  await until(() => stage.received.join()).toContain('"falseStarts":["p1"]');
  await until(() => stage.feeds.race).toMatchObject({ armed: true, falseStarts: [] });
  expect((await desk.buzz('p1')).buzzers.winner).toBe('p1');
});

test('the winner reaches stage, seat, sound, lamp and panel', async () => {
  const desk = await openDesk();
  const [stage, seat] = [await desk.join('stage'), await desk.join('p4')];
  await desk.send('arm');
  await desk.buzz('p2');
  await desk.buzz('p4');
  const winner = { id: 'p2', seat: 'p2', name: desk.host.view.players.p2 };
  await until(() => [stage.feeds.race.winner, seat.feeds.race.winner]).toEqual([winner, winner]);
  await until(() => stage.cues).toMatchObject([{ name: 'buzz', seat: 'p2' }]);
  await until(() => desk.panel().order.map(({ id }) => id)).toEqual(['p2', 'p4']);
  expect(desk.panel().order[1].ms).toBeGreaterThan(0);
  expect(desk.panel().players.map(({ lamp }) => lamp)).toEqual(['locked', 'first', 'locked', 'locked']);
  await until(() => desk.host.view.state.buzzers.winner).toBe('p2');
});

test.each([
  [{ type: 'buzz' }, 400],
  [{ type: 'buzz', seat: 'p9' }, 400],
  [{ type: 'void-buzz' }, 409],
  [{ type: 'buzz-in-right' }, 409],
  [{ type: 'phone-buzz' }, 409],
  [{ type: 'buzz-in-players', names: Array(17).fill('Ana') }, 400],
  [
    { type: 'buzzer-assign', target: 'p1', button: { kind: 'midi', device: 'Pad', control: 'note:1:200' } },
    400,
  ],
])('%j is refused with %i', async (command, status) => {
  expect((await (await openDesk()).post(command)).status).toBe(status);
});

test('a tie is drawn and logged, and so is a void', async () => {
  const desk = await openDesk();
  await desk.send('arm');
  await desk.emulate('p1', 'p3');
  await until(desk.log).toMatch(/Buzzer tie between .+ and .+\. The draw went to/);
  await until(() => desk.panel().order.map(({ tied }) => tied)).toEqual([true, true]);
  expect((await desk.send('void-buzz')).buzzers).toEqual({ armed: true, winner: null });
  await until(desk.log).toMatch(/buzz is void/);
});

test('a player whom the host has locked out cannot win', async () => {
  const desk = await openDesk();
  await desk.send({ type: 'lock-out', player: 'p1' });
  await desk.send('arm');
  expect((await desk.buzz('p1')).buzzers).toEqual({ armed: true, winner: null });
  await desk.send({ type: 'lock-out', player: 'p1', on: false });
  expect((await desk.buzz('p1')).buzzers.winner).toBe('p1');
});

test('one keyboard is decided at once, with no wait for a phone that is not in the race', async () => {
  const desk = await openDesk();
  await desk.assign('p1', key('KeyQ'));
  await desk.join('p2');
  await desk.send({ type: 'lock-out', player: 'p2' });
  await desk.send('arm');
  await desk.signal({ ...key('KeyQ'), down: true });
  expect(desk.host.feeds.race.winner.id).toBe('p1');
});

test("a phone's press is placed by its own stamp, which may be dated back only so far", async () => {
  const desk = await openDesk();
  const [near, far] = [await desk.join('p1'), await desk.join('p3')];
  await desk.send('arm');
  await wait(400);
  const now = await serverNow(near);
  // Sent in one go, so that both fall inside the collecting window however slow the machine.
  await Promise.all([near.send({ type: 'phone-buzz' }), far.send({ type: 'phone-buzz', at: now - 350 })]);
  await until(() => desk.panel().order.map(({ id }) => id)).toEqual(['p3', 'p1']);
  expect(desk.panel().order[0].ms).toBeGreaterThan(249);
});

test('a phone buzzes for its own seat, and the stage for none', async () => {
  const desk = await openDesk();
  const [phone, stage] = [await desk.join('p2'), await desk.join('stage')];
  await desk.send('arm');
  for (const page of [phone, stage]) {
    expect(await page.send({ type: 'buzz', seat: 'p1' })).toHaveProperty('error');
    expect(await page.send({ type: 'buzzer-signals', signals: [] })).toHaveProperty('error');
  }
  expect(await stage.send({ type: 'phone-buzz' })).toHaveProperty('error');
  await phone.send({ type: 'phone-buzz', seat: 'p1' });
  expect((await desk.buzzers()).winner).toBe('p2');
});
