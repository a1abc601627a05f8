import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withHouse } from '../../electron/server/displays/checks.ts';
import { identityOf } from '../../electron/server/displays/roles.ts';
import { serveShell } from '../../electron/server/displays/serve-shell.ts';
import { Arrangement } from '../../electron/shell/arrangement.ts';
import { overlaps } from '../../electron/shell/display-list.ts';
import { placementOf } from '../../electron/shell/placement.ts';
import { displayOf, openingWarning, roleWarning } from '../../show/wire/displays.ts';
import { keptData, openServer } from '../support/server.ts';
import { joinAs } from '../support/socket.ts';
import { HOUSE, LAPTOP, MONITOR, PROJECTOR, plugged } from './rig.ts';

const ROLES = { host: LAPTOP, stage: PROJECTOR, givers: MONITOR, house: HOUSE };
const ALL = Object.values(ROLES);
const arrange = (displays = ALL, roles = ROLES) => new Arrangement(plugged(...displays), roles, () => {});

test('whatever is plugged and unplugged, the house screen is never on the projector or the monitor', () => {
  const histories = fc.array(fc.subarray(ALL, { minLength: 1 }), { minLength: 1, maxLength: 8 });
  const property = fc.property(histories, fc.boolean(), fc.boolean(), (history, newIds, ownDisplay) => {
    const all = arrange(ALL, { ...ROLES, house: ownDisplay ? HOUSE : null });
    all.open.add('house');
    let before = ALL;
    const ids = new Map(ALL.map((each) => [each, each.id]));
    for (const now of history) {
      for (const each of now) if (newIds && !before.includes(each)) ids.set(each, ids.get(each) + 10);
      before = now;
      all.setDisplays(plugged(...now.map((each) => ({ ...each, id: ids.get(each) }))));
      const { bounds } = placementOf('house', all.assignment, all.filled);
      const on = all.open.has('house') ? ALL.filter((each) => overlaps(bounds, each.bounds)) : [];
      expect(on.filter((each) => each !== (ownDisplay ? HOUSE : LAPTOP))).toEqual([]);
      if (ownDisplay && now.includes(LAPTOP)) expect(on.length > 0).toBe(now.includes(HOUSE));
    }
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});

test.each([
  ['stage', ''],
  ['givers', ''],
  ['givers', 'Same model'],
])("a display in its place that may be the missing %s's, named '%s', does not get it", (role, label) => {
  const roles = { ...ROLES, [role]: { ...ROLES[role], label }, house: { ...HOUSE, label } };
  const { [role]: _, house: __, ...others } = ROLES;
  const stranger = { ...HOUSE, id: 99, label };
  expect(arrange([...Object.values(others), stranger], roles).open.has('house')).toBe(false);
  expect(arrange([...Object.values(others), roles[role], stranger], roles).open.has('house')).toBe(true);
});

test('it closes when the projector mirrors it', () => {
  const all = arrange();
  all.setDisplays(plugged(LAPTOP, MONITOR, HOUSE, { ...PROJECTOR, bounds: HOUSE.bounds }));
  expect(all.view()).toMatchObject({ open: ['stage', 'givers'], lost: ['stage', 'house'] });
});

test('every swap with it is warned of, from either side, and so is opening it beside the stage', () => {
  const all = arrange().view();
  for (const [role, words] of [
    ['stage', /house screen, .* display 2, where the stage is now.* the guessers cannot/],
    ['givers', /house screen, .* display 3, .* the guessers cannot.* monitor, .* display 4/],
    ['host', /host's window, .* display 4, where the house screen is now/],
  ]) {
    expect(roleWarning(all, displayOf(all, role), 'house')).toMatch(words);
    expect(roleWarning(all, displayOf(all, 'house'), role)).toMatch(words);
  }
  expect(roleWarning(all, displayOf(all, 'house'), null)).toBeNull();
  expect(openingWarning(arrange([LAPTOP, HOUSE]).view(), 'house')).toBeNull();
  expect(openingWarning(arrange([LAPTOP]).view(), 'house')).toMatch(/shows passwords/);
});

test('preflight says where it is, and objects if it is closed or beside the stage', () => {
  const checkOf = (all) => withHouse({ ok: true, text: '' }, all.view(), false);
  const [own, shared] = [arrange(), arrange([LAPTOP])];
  expect(checkOf(own)).toEqual({ ok: true, text: expect.stringContaining('fills display 4') });
  expect(checkOf(shared)).toEqual({ ok: true, text: '' });
  own.close('house');
  shared.open.add('house');
  expect([checkOf(own).ok, checkOf(shared).ok]).toEqual([false, false]);
});

test('its display is added to the roles that an earlier version stored, and outlives a restart', async () => {
  const dataDir = keptData();
  const earlier = { host: identityOf(LAPTOP), stage: identityOf(PROJECTOR), givers: identityOf(MONITOR) };
  writeFileSync(join(dataDir, 'displays.json'), JSON.stringify({ version: 1, value: earlier }));
  async function launch() {
    const show = await openServer({ dataDir, desktop: true });
    const shell = { posted: [], post: (message) => shell.posted.push(message) };
    shell.listen = (listener) => Object.assign(shell, { tell: listener });
    serveShell(show, shell);
    return { show, shell, roles: shell.posted[0].roles };
  }
  const { show, shell, roles } = await launch();
  expect(roles).toEqual(earlier);
  shell.tell({ t: 'displays', displays: arrange(ALL, roles).view(), roles });
  await show.send({ type: 'assign-display', display: 4, role: 'house' });
  await show.close();
  expect((await launch()).roles).toEqual({ ...earlier, house: identityOf(HOUSE) });
});

test("its page has the stage's feeds and none of its votes, and the word only while it is played", async () => {
  const show = await openServer();
  const [stage, house] = [await joinAs(show.screens.stage), await joinAs(show.screens.house)];
  const forPicture = Object.keys(stage.feeds).filter((name) => !name.startsWith('sound'));
  expect(Object.keys(house.feeds).sort()).toEqual(forPicture.sort());
  const report = { type: 'stage-report', renderer: 'canvas', width: 1920, height: 1080, imagesShown: true };
  for (const vote of [{ type: 'video-failed', since: 0, why: 'stalled' }, report])
    expect((await house.send(vote)).error).toMatch(/may not send/);
  const { checks } = await show.get('/api/preflight');
  expect(checks.find(({ area }) => area === 'displays').text).toContain('behind the guessers');

  await show.send({ type: 'start', first: 'a' });
  const { word } = await show.settle();
  const holding = { type: 'key', action: 'holding' };
  for (const [on, off] of [
    [holding, { type: 'key', action: 'next' }],
    [
      { type: 'buzz-in', on: true },
      { type: 'buzz-in', on: false },
    ],
  ]) {
    await show.send(on);
    expect(JSON.stringify(await show.view('house'))).not.toContain(`"${word}"`);
    await show.send(off);
    expect((await show.view('house')).homeWord).toBe(word);
  }
});
