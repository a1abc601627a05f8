import { expect, test } from 'vitest';
import { key, openDesk, serverNow, until } from './desk.ts';

const pad = { kind: 'gamepad', device: 'Arcade', control: '0' };

async function checking(button) {
  const desk = await openDesk();
  const phone = await desk.join('p1');
  await desk.assign('p1', button);
  await desk.send({ type: 'buzzer-check', on: true });
  const findings = () => {
    const { finding, buttons, phoneFinding } = desk.line('p1');
    return { all: finding, button: buttons[0].finding, phone: phoneFinding };
  };
  return { desk, phone, findings };
}

test('neither a phone nor the lamp on the page passes a key that nobody pressed', async () => {
  const { desk, phone, findings } = await checking(key('KeyQ'));
  await until(() => phone.feeds.race.checked).toEqual([]);
  await desk.emulate('p1');
  await phone.send({ type: 'phone-buzz' });
  await until(findings).toEqual({ all: 'waiting', button: 'waiting', phone: 'good' });
  expect(phone.feeds.race.checked).toEqual(['p1']);
  await desk.signal({ ...key('KeyQ'), down: true }, { ...key('KeyQ'), down: false });
  await until(findings).toEqual({ all: 'good', button: 'good', phone: 'good' });
});

test('a check that is finished early says nothing of what it did not hear', async () => {
  const { desk, phone, findings } = await checking(key('KeyQ'));
  await phone.send({ type: 'phone-buzz' });
  await desk.send({ type: 'buzzer-check', on: false });
  await until(findings).toEqual({ all: null, button: null, phone: 'good' });
  await until(() => phone.feeds.race.checked).toBeUndefined();
});

test("a phone does not clear a button's fault", async () => {
  const { desk, phone, findings } = await checking(pad);
  const now = await serverNow(desk.host);
  await desk.signal(...[true, false, true, false].map((down, at) => ({ ...pad, down, at: now - 20 + at })));
  await phone.send({ type: 'phone-buzz' });
  await until(findings).toEqual({ all: 'bouncing', button: 'bouncing', phone: 'good' });
});
