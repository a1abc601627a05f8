import { expect, test } from 'vitest';
import { RoleAssigner } from '../../electron/shell/role-assigner.ts';
import { display, LAPTOP, labels, MONITOR, PROJECTOR, plugged } from './rig.ts';

const ALL_THREE = { host: LAPTOP, stage: PROJECTOR, givers: MONITOR };
const assignedOn = (roles, ...displays) => labels(new RoleAssigner(roles).assign(plugged(...displays)));

test('at first the stage takes the second display, and nothing takes the third', () => {
  expect(assignedOn({}, LAPTOP, PROJECTOR, MONITOR)).toEqual({ host: 'Built-in', stage: 'Projector' });
});

test('the host keeps the laptop even if the projector is the primary display', () => {
  expect(assignedOn({}, PROJECTOR, LAPTOP)).toEqual({ host: 'Built-in', stage: 'Projector' });
});

test('roles follow their displays through new ids and new places', () => {
  const swapped = [display(71, 1920, { label: 'Monitor' }), display(72, 3840, { label: 'Projector' })];
  expect(assignedOn(ALL_THREE, LAPTOP, ...swapped)).toEqual({
    host: 'Built-in',
    stage: 'Projector',
    givers: 'Monitor',
  });
});

test('nameless displays with new ids are known by size and place', () => {
  const roles = { host: display(1, 0), stage: display(2, 3840), givers: display(3, 1920) };
  expect(assignedOn(roles, display(7, 0), display(8, 1920), display(9, 3840))).toEqual({
    host: 7,
    stage: 9,
    givers: 8,
  });
});

test('another venue’s projector gets the stage, even in the socket where the givers’ monitor was', () => {
  const theirs = display(MONITOR.id, 3840, { label: 'Wall' });
  expect(assignedOn(ALL_THREE, LAPTOP, theirs)).toEqual({ host: 'Built-in', stage: 'Wall' });
});

test('a lone display that only resembles the givers’ monitor gets the stage, not the secrets', () => {
  const roles = { host: LAPTOP, stage: PROJECTOR, givers: display(3, 3840) };
  expect(assignedOn(roles, LAPTOP, display(40, 3840))).toEqual({ host: 'Built-in', stage: 40 });
});

test('the givers keep their monitor when it slides into the unplugged projector’s place', () => {
  const assigner = new RoleAssigner({
    host: display(1, 0),
    stage: display(2, 1920),
    givers: display(3, 3840),
  });
  expect(labels(assigner.assign(plugged(display(1, 0), display(3, 1920))))).toEqual({ host: 1, givers: 3 });
});

test('an unplugged stage does not drift to an idle display, and returns under a new id', () => {
  const assigner = new RoleAssigner({});
  assigner.assign(plugged(LAPTOP, PROJECTOR, MONITOR));
  expect(labels(assigner.assign(plugged(LAPTOP, MONITOR)))).toEqual({ host: 'Built-in' });
  expect(assigner.assign(plugged(LAPTOP, { ...PROJECTOR, id: 50 }, MONITOR)).stage.id).toBe(50);
});

test('the host borrows the last display, and gives it back', () => {
  const assigner = new RoleAssigner({ host: LAPTOP, stage: PROJECTOR });
  expect(labels(assigner.assign(plugged(PROJECTOR)))).toEqual({ host: 'Projector' });
  expect(labels(assigner.assign(plugged(LAPTOP, PROJECTOR)))).toEqual({
    host: 'Built-in',
    stage: 'Projector',
  });
});

test('a stage that the host took off its display stays off', () => {
  expect(assignedOn({ stage: null }, LAPTOP, PROJECTOR)).toEqual({ host: 'Built-in' });
});

test('displays that show the same desktop count as one', () => {
  const displays = plugged(LAPTOP, display(2, 0, { width: 1280, height: 720 }), display(3, 1919));
  expect(displays.map(({ id, number, mirrored }) => [id, number, mirrored])).toEqual([
    [1, 1, true],
    [3, 2, false],
  ]);
});
