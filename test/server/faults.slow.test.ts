import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { serve } from '../support/serve.ts';
import { keptData, openServer } from '../support/server.ts';
import { joinAs } from '../support/socket.ts';

const SLOWLY = { timeout: 20_000 };

const notices = async (show) => (await show.get('/api/notices')).notices.map(({ text }) => text).join('\n');
const edit = (path, change) => writeFileSync(path, change(readFileSync(path, 'utf8')));

/** A data folder with one finished game, and a second just past its first puzzle. */
async function playedFolder() {
  const dataDir = keptData();
  const show = await openServer({ dataDir });
  await show.send({ type: 'start', players: { p1: 'Ana', p2: 'Ben' } });
  await show.send({ type: 'rules', format: 'pass-ackwords', rules: { goal: 3 } });
  const over = await show.playUntil(({ segment }) => segment === 'over');
  await show.send({ type: 'start', first: 'a' });
  const last = await show.play('right', 'right');
  await show.close();
  return { dataDir, over, last, journal: join(dataDir, 'journal', '000002.jsonl') };
}

describe('a failing disk', () => {
  test.runIf(process.platform === 'linux')(
    'a disk that fills mid-line gives a standing warning, and saving catches up',
    async () => {
      const data = keptData();
      const show = await serve({ data });
      onTestFinished(() => show.stop());
      await show.send('start');
      const limit = (bytes) =>
        execFileSync('prlimit', ['--pid', String(show.child.pid), `--fsize=${bytes}:`]);
      limit(readFileSync(join(data, 'journal', '000001.jsonl')).length + 20);

      await show.playUntil(({ segment }) => segment === 'over');
      await show.send('start');
      await show.send('undo');
      const unsaved = await show.send('redo');
      expect(unsaved.saved).toBe(false);
      expect(await notices(show)).toMatch(/Not saving: the disk is full/);

      limit('unlimited');
      await expect.poll(async () => (await show.state()).saved, SLOWLY).toBe(true);
      expect(await notices(show)).not.toMatch(/Not saving/);
      await show.stop('SIGKILL');
      expect(await (await openServer({ dataDir: data })).state()).toEqual({ ...unsaved, saved: true });
    },
  );

  test('a folder that cannot be written to from the start does not stop the show', async () => {
    const dataDir = keptData();
    writeFileSync(join(dataDir, 'journal'), 'in the way');
    const show = await openServer({ dataDir });
    expect(await show.send('start')).toMatchObject({ revision: 1, saved: false });
    rmSync(join(dataDir, 'journal'));
    await expect.poll(async () => (await show.state()).saved, SLOWLY).toBe(true);
    await show.close();
    expect((await (await openServer({ dataDir })).state()).revision).toBe(1);
  });

  test('a drive that is pulled out and put back loses nothing', async () => {
    const { dataDir } = await playedFolder();
    const show = await openServer({ dataDir });
    renameSync(join(dataDir, 'journal'), join(dataDir, 'away'));
    const unsaved = await show.send('next');
    expect(unsaved.saved).toBe(false);
    renameSync(join(dataDir, 'away'), join(dataDir, 'journal'));
    await show.close();
    expect(await (await openServer({ dataDir })).state()).toEqual({ ...unsaved, saved: true });
  });
});

describe('damaged data', () => {
  const breakLine = (index) => (text) => text.split('\n').with(index, '{"t":\u0000broken').join('\n');

  test.each([
    ['a line of rubbish', (text) => text.replace('\n{"t":"step"', '\nrubbish$&'), 'last'],
    ['a broken header', breakLine(0), 'last'],
    ['a broken start', breakLine(1), 'over'],
    ['nothing but rubbish', () => '\u0000'.repeat(500), 'over'],
    ['nothing at all', () => '', 'over'],
  ])('a journal with %s is kept aside, recovered, and reported', async (_, damage, expected) => {
    const played = await playedFolder();
    const { dataDir, journal } = played;
    edit(journal, damage);
    const damaged = readFileSync(journal, 'utf8');
    const show = await openServer({ dataDir });
    expect(await show.state()).toEqual({ ...played[expected], revision: expect.any(Number) });
    expect(await notices(show)).toMatch(/journal file was damaged/);
    const kept = readdirSync(join(dataDir, 'journal')).filter((name) => name.includes('damaged'));
    expect(kept.map((name) => readFileSync(join(dataDir, 'journal', name), 'utf8'))).toEqual([damaged]);

    const after = await show.send('undo');
    await show.close();
    const again = await openServer({ dataDir });
    expect([await again.state(), await notices(again)]).toEqual([
      after,
      expect.not.stringMatching(/damaged/),
    ]);
  });

  test('a lost step ends the recovery there, since later rulings would land on the wrong word', async () => {
    const { dataDir, journal, last } = await playedFolder();
    edit(journal, breakLine(-3));
    expect(await (await openServer({ dataDir })).state()).toMatchObject({
      awaiting: 'guess',
      cluesLeft: 4,
      score: { a: 0 },
      champion: last.champion,
    });
  });

  test.each([
    ['cut at the end of a line', (path) => edit(path, (text) => text.replace(/[^\n]+\n$/, ''))],
    ['cut in the middle of a line', (path) => edit(path, (text) => text.slice(0, -40))],
    ['deleted', (path) => rmSync(path)],
  ])('the newest journal file, %s, is reported once', async (_, damage) => {
    const { dataDir, journal } = await playedFolder();
    damage(journal);
    const show = await openServer({ dataDir });
    expect(await notices(show)).toMatch(/journal file was damaged/);
    await show.close();
    expect(await notices(await openServer({ dataDir }))).toBe('');
  });

  test.each([
    ['a changed letter in its header', (text) => text.replace('watchword', 'watchwOrd')],
    ['a changed sum', (text) => text.replace('10000', '70000')],
    ['its second half gone', (text) => text.slice(0, text.length / 2)],
  ])("an old game's file with %s is reported, and Results are as they were", async (_, damage) => {
    const { dataDir } = await playedFolder();
    const sound = await openServer({ dataDir });
    const results = await sound.get('/api/results');
    await sound.close();
    edit(join(dataDir, 'journal', '000001.jsonl'), damage);
    const show = await openServer({ dataDir });
    expect(await notices(show)).toMatch(/journal file was damaged.*000001/);
    expect(await show.get('/api/results')).toEqual(results);
    expect((await show.request('/api/results/log.json?game=1')).status).toBe(200);
  });

  test('a journal file that cannot be read is left alone and reported, and the show starts', async () => {
    const { dataDir, journal } = await playedFolder();
    rmSync(journal);
    mkdirSync(journal);
    const show = await openServer({ dataDir });
    expect(await notices(show)).toMatch(/cannot be read \(journal\)/);
    expect((await show.send('start')).saved).toBe(false);
  });

  test('half a last line is a command that was never answered, and no cause for alarm', async () => {
    const { dataDir, journal, last } = await playedFolder();
    appendFileSync(journal, '{"t":"step","rev');
    const show = await openServer({ dataDir });
    expect([await show.state(), await notices(show)]).toEqual([last, expect.not.stringMatching(/damaged/)]);
    const after = await show.send('next');
    await show.close();
    expect(await (await openServer({ dataDir })).state()).toEqual(after);
  });

  test.each([
    ['cut short', (text) => text.slice(0, text.indexOf('"rules"') + 14), 5],
    ['holding a wrong value', (text) => text.replace('"super-password"', '42'), 3],
  ])('a settings file %s is kept aside, and the rest of it recovered', async (_, damage, goal) => {
    const { dataDir } = await playedFolder();
    edit(join(dataDir, 'settings.json'), damage);
    const show = await openServer({ dataDir });
    const { setup } = (await joinAs(show.screens.host)).feeds;
    expect([setup.players.p2, setup.ruleSets['pass-ackwords'].current.goal]).toEqual(['Ben', goal]);
    expect(await notices(show)).toMatch(/settings file was damaged/);
    expect(readdirSync(dataDir).filter((name) => name.startsWith('settings.json.damaged'))).toHaveLength(1);
  });

  test('data from a newer version is left untouched, with a message', async () => {
    const { dataDir, journal } = await playedFolder();
    const files = [journal, join(dataDir, 'settings.json')];
    for (const file of files) edit(file, (text) => text.replace(/"version":\d/, '"version":99'));
    const contents = () => [
      readdirSync(join(dataDir, 'journal')),
      ...files.map((file) => readFileSync(file, 'utf8')),
    ];
    const before = contents();
    const show = await openServer({ dataDir });
    expect((await show.send({ type: 'start', players: { p1: 'New' } })).saved).toBe(false);
    expect(await notices(show)).toMatch(/newer Watchword.*settings, journal/);
    await show.close();
    expect(contents()).toEqual(before);
  });
});

test('two servers cannot share one data folder', async () => {
  const { dataDir } = await openServer();
  await expect(serve({ data: dataDir })).rejects.toThrow(/ended with 1.*already using the data folder/s);
});

test('with its port in use, the show moves to another and says so', async () => {
  const squatter = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => squatter.close());
  await once(squatter, 'listening');
  const { port } = squatter.address();
  const show = await openServer({ port });
  expect((await show.send('start')).revision).toBe(1);
  expect(await notices(show)).toContain(`Port ${port} is in use`);
});

test('a system clock that jumps does not touch the show clock', async () => {
  const show = await openServer();
  await show.send({ type: 'rules', format: 'super-password', rules: { seconds: 600 } });
  await show.send('start');
  const { word } = await show.playUntil(({ clock }) => clock !== null);
  const real = Date.now();
  onTestFinished(() => vi.useRealTimers());
  for (const hours of [5, -5]) {
    vi.useFakeTimers({ toFake: ['Date'], now: real + hours * 3_600_000 });
    const state = await show.send('wrong');
    expect(state).toMatchObject({ word, paused: false });
    expect(state.clock.remainingMs).toBeGreaterThan(500_000);
    expect(state.clock.remainingMs).toBeLessThanOrEqual(600_000);
  }
});
