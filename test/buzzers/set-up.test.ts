import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cueNote } from '../../show/wire/buzzer-panel.ts';
import { CUES } from '../../show/wire/cues.ts';
import { ROOT } from '../support/folders.ts';
import { keptData } from '../support/server.ts';
import { key, openDesk, serverNow, until, wait } from './desk.ts';

const pad = (control) => ({ kind: 'gamepad', device: 'Arcade', control });
const controls = (desk, ...ids) =>
  ids.map((id) =>
    desk
      .line(id)
      .buttons.map(({ control }) => control)
      .join(),
  );

test('everyone is assigned by pressing in turn, and it is remembered', async () => {
  const dataDir = keptData();
  const first = await openDesk({ dataDir });
  await first.send({ type: 'buzzer-learn', targets: ['p1', 'p2', 'next'] });
  for (const code of ['KeyQ', 'KeyQ', 'KeyO', 'Enter']) await first.signal({ ...key(code), down: true });
  await until(() => first.panel().learning).toEqual([]);
  await first.close();

  const desk = await openDesk({ dataDir });
  expect(controls(desk, 'p1', 'p2', 'next')).toEqual(['KeyQ', 'KeyO', 'Enter']);
  expect(desk.host.feeds.preflight.buzzers).toEqual({ ok: true, text: '3 buzzers are assigned.' });
});

test("a button has one owner, and the host is told when it moves or takes a host's key", async () => {
  const desk = await openDesk();
  await desk.assign('p1', key('KeyR'));
  await until(desk.notices).toContain("the host's “right”");
  await desk.assign('p3', key('KeyR'));
  await until(() => controls(desk, 'p1', 'p3')).toEqual(['', 'KeyR']);
  expect(desk.notices()).toContain('has moved from');
});

test('the check tells a good button from one that bounces, sticks or sets off another', async () => {
  const desk = await openDesk();
  await desk.host.send({ type: 'buzzer-window', focused: true, gamepads: ['Arcade'] });
  const targets = ['p1', 'p2', 'p3', 'p4', 'right', 'wrong'];
  for (const [index, target] of targets.entries()) await desk.assign(target, pad(String(index)));
  await desk.send({ type: 'buzzer-check', on: true });
  const now = await serverNow(desk.host);
  const edge = (index, down, ago) => ({ ...pad(String(index)), down, at: now - ago });
  await desk.signal(
    ...[edge(0, true, 400), edge(0, false, 330)],
    ...[edge(2, true, 300)],
    ...[edge(3, true, 200), edge(4, true, 199), edge(3, false, 150), edge(4, false, 150)],
    ...[edge(1, true, 100), edge(1, false, 95), edge(1, true, 90), edge(1, false, 10)],
  );
  await until(() => targets.map((id) => desk.line(id).finding)).toEqual([
    'good',
    'bouncing',
    'stuck',
    'doubled',
    'doubled',
    'waiting',
  ]);
  expect(desk.host.received.join()).toContain('"lamp":"first"');
  await until(() => desk.host.feeds.preflight.buzzers.ok).toBe(false);
});

test('leaving the Buzzers page ends assigning, so that presses count again', async () => {
  const desk = await openDesk();
  await desk.host.send({ type: 'buzzer-watch', on: true });
  await desk.send({ type: 'buzzer-learn', targets: ['p1'] });
  await until(() => desk.panel().learning).toEqual(['p1']);
  await desk.host.send({ type: 'buzzer-watch', on: false });
  await until(desk.panel).toMatchObject({ learning: [], midi: 'off' });
});

test('a button held down from before arming is not a press', async () => {
  const desk = await openDesk();
  await desk.assign('p1', key('KeyQ'));
  await desk.signal({ ...key('KeyQ'), down: true });
  await desk.send('arm');
  await wait(300);
  await desk.signal({ ...key('KeyQ'), down: false });
  expect(await desk.buzzers()).toEqual({ armed: true, winner: null });
});

test('the host is warned while no window can hear the keyboard buzzers', async () => {
  const desk = await openDesk();
  await desk.assign('p1', key('KeyQ'));
  await desk.host.send({ type: 'buzzer-window', focused: false, gamepads: [] });
  await until(desk.notices).toContain('no Watchword window is in front');
  await desk.host.send({ type: 'buzzer-window', focused: true, gamepads: [] });
  await until(desk.notices).not.toContain('no Watchword window is in front');
});

test('one unreadable assignment does not cost the others', async () => {
  const dataDir = keptData();
  const first = await openDesk({ dataDir });
  await first.assign('p1', key('KeyQ'));
  await first.assign('p2', key('KeyO'));
  await first.close();
  const file = join(dataDir, 'buzzers.json');
  writeFileSync(file, readFileSync(file, 'utf8').replace('"p1"', '"nobody"'));
  expect(controls(await openDesk({ dataDir }), 'p1', 'p2')).toEqual(['', 'KeyO']);
});

test("the manual gives each cue's note, which a lighting desk has been programmed with", () => {
  const manual = readFileSync(join(ROOT, 'docs/remote-control.md'), 'utf8');
  const listed = [...manual.matchAll(/^\| (\d+) to \d+ +\|(.+)\|$/gm)].flatMap(([, first, names]) =>
    names.match(/[a-z-]+/g).map((cue, index) => [cue, Number(first) + index]),
  );
  expect(listed).toEqual(CUES.map((cue) => [cue, cueNote(cue)]));
});
