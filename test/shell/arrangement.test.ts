import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Arrangement } from '../../electron/shell/arrangement.ts';
import { overlaps } from '../../electron/shell/display-list.ts';
import { placementOf } from '../../electron/shell/placement.ts';
import { display, LAPTOP, MONITOR, PROJECTOR, plugged } from './rig.ts';

const ALL = [LAPTOP, PROJECTOR, MONITOR];

function arrange(...displays) {
  const exposed = vi.fn();
  const roles = { host: LAPTOP, stage: PROJECTOR, givers: MONITOR };
  return [new Arrangement(plugged(...displays), roles, exposed), exposed];
}
const placed = (screen, { assignment, filled }) => placementOf(screen, assignment, filled);

test('on one roomy display the stage opens beside the controls', () => {
  const [one] = arrange(LAPTOP);
  expect(placed('stage', one).mode).toBe('window');
  expect(overlaps(placed('stage', one).bounds, placed('host', one).bounds)).toBe(false);
});

test('on a small laptop the controls take the whole display', () => {
  const [one] = arrange(display(1, 0, { width: 1366, height: 768 }));
  expect(placed('host', one).mode).toBe('maximised');
});

test('unplugging the projector puts the stage in a window and hides no words', () => {
  const [all, exposed] = arrange(...ALL);
  all.setDisplays(plugged(LAPTOP, MONITOR));
  expect(placed('stage', all).mode).toBe('window');
  expect(all.view()).toMatchObject({ lost: ['stage'], open: ['stage', 'givers'], filled: false });
  expect(exposed).not.toHaveBeenCalled();
});

test('mirroring fills the screen with the stage and closes every secret, until it ends', () => {
  const [all, exposed] = arrange(LAPTOP, PROJECTOR);
  all.open.add('p1');
  all.setDisplays(plugged(LAPTOP, { ...PROJECTOR, bounds: LAPTOP.bounds }));
  expect(all.view()).toMatchObject({ open: ['stage'], filled: true });
  expect(exposed).toHaveBeenCalled();
  all.setDisplays(plugged(LAPTOP, PROJECTOR));
  expect(all.view()).toMatchObject({ filled: false, lost: [] });
});

test('a host who has come back from the filled stage is left in peace', () => {
  const mirrored = [LAPTOP, { ...PROJECTOR, bounds: LAPTOP.bounds }];
  const [one] = arrange(...mirrored);
  one.fill(false);
  one.setDisplays(plugged(...mirrored));
  expect(one.filled).toBe(false);
});

test('whatever is plugged and unplugged, no secret shows on the projector and the controls stay clear', () => {
  const histories = fc.array(fc.subarray(ALL, { minLength: 1 }), { minLength: 1, maxLength: 8 });
  const property = fc.property(histories, fc.boolean(), (history, newIds) => {
    const [all, exposed] = arrange(...ALL);
    all.open.add('p1');
    let before = ALL;
    const ids = new Map(ALL.map((each) => [each, each.id]));
    for (const now of history) {
      for (const each of now) if (newIds && !before.includes(each)) ids.set(each, ids.get(each) + 10);
      before = now;
      all.setDisplays(plugged(...now.map((each) => ({ ...each, id: ids.get(each) }))));

      const onProjector = (screen) => overlaps(placed(screen, all).bounds, PROJECTOR.bounds);
      expect([...all.open].filter((screen) => screen !== 'stage' && onProjector(screen))).toEqual([]);
      expect(onProjector('stage')).toBe(now.includes(PROJECTOR));
      expect(all.filled).toBe(onProjector('host'));
      if (onProjector('host')) expect(exposed).toHaveBeenCalled();
    }
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});
