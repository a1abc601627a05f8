import { expect, test } from 'vitest';
import { ALL_KEYS } from '../../show/games/definitions.ts';
import { key, openDesk, until } from './desk.ts';

const caps = (desk, ...actions) => actions.map((action) => desk.host.feeds.keys[action].cap);

test("a host's key that is a buzzer leaves the labels, after a restart too, until it is given back", async () => {
  const first = await openDesk();
  const assigned = { p1: 'KeyR', p2: 'Space', p3: 'KeyN', p4: 'KeyA', wrong: 'KeyW' };
  for (const [target, code] of Object.entries(assigned)) await first.assign(target, key(code));
  await first.close();

  const desk = await openDesk({ dataDir: first.dataDir });
  expect(caps(desk, 'right', 'next', 'spare', 'spare-all', 'wrong')).toEqual(['', 'Page Down', '', '', 'W']);
  expect(desk.panel().caps).toEqual({ arm: '', clear: 'X' });
  expect(['p1', 'wrong'].map((id) => desk.line(id).buttons[0].hostKey)).toEqual([true, false]);
  await desk.assign('right', key('Enter'));
  await until(() => caps(desk, 'right')).toEqual(['Enter']);
  await desk.send('buzzer-forget');
  await until(() => desk.host.feeds.keys).toEqual(JSON.parse(JSON.stringify(ALL_KEYS)));
});

test("assigning by press can hold the host's keys back, and says which letters are free", async () => {
  const desk = await openDesk();
  await desk.send({ type: 'buzzer-learn', targets: ['p1', 'p2'], keepHostKeys: true });
  for (const code of ['KeyQ', 'KeyR']) await desk.signal({ ...key(code), down: true });
  await until(desk.panel).toMatchObject({
    learning: ['p2'],
    withheld: { name: 'R', why: 'is the host’s key for “right”' },
  });
  const { free } = desk.panel().withheld;
  expect(free).not.toContain('Q');
  await desk.signal({ ...key(`Key${free[0]}`), down: true });
  await until(desk.panel).toMatchObject({ learning: [], withheld: null });

  await desk.send({ type: 'buzzer-learn', targets: ['p3'] });
  await desk.signal({ ...key('KeyR'), down: true });
  await until(() => desk.line('p3').buttons).toMatchObject([{ control: 'KeyR' }]);
});

test('the host is warned when a race is armed while a field has the keyboard', async () => {
  const desk = await openDesk();
  const report = (typing) => desk.host.send({ type: 'buzzer-window', focused: true, typing, gamepads: [] });
  await desk.assign('p1', key('KeyQ'));
  await report(true);
  expect((await desk.get('/api/notices')).notices).toEqual([]);
  await desk.send('arm');
  await until(desk.notices).toContain('being typed in');
  await report(false);
  await until(desk.notices).not.toContain('being typed in');
});

test('on a French keyboard, buzzers and the keys that they take are named by what is printed on them', async () => {
  const desk = await openDesk();
  const layout = { KeyQ: 'A', KeyA: 'Q', KeyW: 'Z', KeyZ: 'W', KeyM: ',', Semicolon: 'M', BracketRight: '$' };
  await desk.host.send({ type: 'keyboard-layout', layout });
  await desk.send({ type: 'buzzer-learn', targets: ['p1', 'p2', 'p3'], keepHostKeys: true });
  for (const code of ['KeyA', 'KeyM', 'KeyQ']) await desk.signal({ ...key(code), down: true });
  await until(() => desk.panel().withheld).toMatchObject({ name: 'A', why: 'is the host’s key for “arm”' });
  expect(desk.panel().withheld.free).not.toContain('Q');
  expect(['p1', 'p2'].map((id) => desk.line(id).buttons[0].label)).toEqual(['Key Q', 'Key ,']);
  await desk.assign('p3', key('KeyZ'));
  await until(() => caps(desk, 'wrong', 'undo', 'arm', 'monitor', 'right-side')).toEqual([
    '',
    'Z',
    'A',
    'M',
    '$',
  ]);
});

test("the judge's key is held back too", async () => {
  const desk = await openDesk();
  await desk.send({ type: 'buzzer-learn', targets: ['p1'], keepHostKeys: true });
  await desk.signal({ ...key('Slash'), down: true });
  await until(() => desk.panel().withheld?.why).toContain('judge');
});

test('Shift is not made a buzzer without a word about Sticky Keys', async () => {
  const desk = await openDesk();
  await desk.send({ type: 'buzzer-learn', targets: ['p1'], keepHostKeys: true });
  await desk.signal({ ...key('ShiftLeft'), down: true });
  await until(() => desk.panel().withheld?.why).toContain('Sticky Keys');
  await desk.assign('p1', key('ShiftLeft'));
  await until(desk.notices).toContain('Sticky Keys');
});
