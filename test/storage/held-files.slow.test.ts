import { closeSync, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { writeWhole, writeWholeAsync } from '../../electron/server/storage/files.ts';
import { causeOf } from '../../electron/server/storage/saving.ts';
import { keptFolder, openServer } from '../support/server.ts';
import { beforeEachWrite, fail } from './faulty-disk.js';
import { everything, feedsOf, furnished, launchOn, leftovers, noticesOf, openShowFile } from './support.ts';

const SLOWLY = { timeout: 30_000 };

function pretend(platform) {
  const mocked = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  onTestFinished(() => mocked.mockRestore());
  return () => mocked.mockRestore();
}

/** As a scanner does: no file can be renamed for `ms` after it was written. Returns what stops it. */
function scanNewFiles(ms, platform = 'win32') {
  const written = new Map();
  const unpretend = pretend(platform);
  const mend = beforeEachWrite((name, path) => {
    if (name.startsWith('writeFile')) written.set(path, performance.now());
    if (name.startsWith('rename') && performance.now() - written.get(path) < ms) fail('EPERM');
  });
  onTestFinished(mend);
  return () => [mend(), unpretend()];
}

const renamePack = async (show) =>
  show.post({ type: 'rename-pack', pack: (await feedsOf(show)).library.packs.at(-1).id, name: 'New name' });
const setGoal = (show) => show.send({ type: 'rules', format: 'super-password', rules: { goal: 900 } });
const saved = (show) => expect.poll(async () => (await show.state()).saved, SLOWLY).toBe(true);

describe.each([writeWhole, writeWholeAsync])('$name', (write) => {
  test.each([
    ['win32', undefined, 'new'],
    ['linux', 'EPERM', 'old'],
  ])('on %s, meeting a brief hold', async (platform, code, content) => {
    const path = join(keptFolder(), 'file');
    writeFileSync(path, 'old');
    scanNewFiles(platform === 'win32' ? 30 : Number.POSITIVE_INFINITY, platform);
    const error = await (async () => write(path, 'new'))().catch((thrown) => thrown.code);
    expect([error, readdirSync(join(path, '..')), readFileSync(path, 'utf8')]).toEqual([
      code,
      ['file'],
      content,
    ]);
  });
});

describe('while a scanner holds every new file for a second', () => {
  test('rulings and settings are saved with no warning', async () => {
    const show = await openServer();
    const stop = scanNewFiles(1000);
    await setGoal(show);
    const { revision } = await show.send('start');
    expect(await noticesOf(show)).toBe('');
    await saved(show);
    expect(await noticesOf(show)).toBe('');
    stop();
    await show.close();
    expect(await (await openServer({ dataDir: show.dataDir })).state()).toMatchObject({ revision });
  });

  test.each([
    ['a pack is edited', renamePack],
    ['a show file opens', openShowFile],
  ])('%s', async (_, change) => {
    const show = await furnished();
    const before = await everything(show);
    const stop = scanNewFiles(1000);
    await setGoal(show);
    expect((await change(show)).status).toBe(200);
    await saved(show);
    expect(await noticesOf(show)).not.toContain('Not saving');
    stop();
    const after = await everything(show);
    await show.close();
    expect(after).not.toEqual(before);
    expect([leftovers(show.dataDir), await launchOn(show.dataDir)]).toEqual([[], after]);
  });
});

test('a hold that does not pass is named, and changes nothing', async () => {
  const show = await furnished();
  const stop = scanNewFiles(Number.POSITIVE_INFINITY);
  await setGoal(show);
  const before = await everything(show);
  const refusal = await renamePack(show);
  expect([refusal.status, (await refusal.json()).error]).toEqual([409, expect.stringContaining('is locked')]);
  await expect.poll(() => noticesOf(show), SLOWLY).toContain('Not saving: a file is locked');
  stop();
  await saved(show);
  expect([await noticesOf(show), await everything(show)]).toEqual(['', before]);
});

test('a folder in which Windows will make no file is still called read-only', () => {
  pretend('win32');
  expect(causeOf({ code: 'EPERM', syscall: 'open' })).toBe('the data folder is read-only');
});

test.runIf(process.platform === 'win32')(
  'a pack that is really held open is edited once it is let go',
  async () => {
    const show = await furnished();
    const folder = join(show.dataDir, 'packs');
    const pack = join(folder, readdirSync(folder)[0]);
    // libuv's flag for a file that no other handle may share.
    const held = openSync(pack, 0x1000_0000);
    const edit = renamePack(show);
    const early = await Promise.race([edit, delay(1500, 'waiting')]);
    closeSync(held);
    expect([early, (await edit).status]).toEqual(['waiting', 200]);
    expect(readFileSync(pack, 'utf8')).toContain('New name');
  },
);
