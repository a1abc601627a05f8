import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { csv, manyPuzzles, wordsClient } from '../library/support.ts';
import { serve } from '../support/serve.ts';
import { keptData, openServer } from '../support/server.ts';
import {
  beforeAndAfter,
  everything,
  feedsOf,
  furnishedFolder,
  image,
  launchOn,
  noticesOf,
  onDisk,
  openShowFile,
  sound,
  upload,
} from './support.ts';

const SLOWLY = { timeout: 20_000 };
const MOON = { kind: 'puzzle', answer: 'Moon', words: ['Cheese', 'Blue', 'Tide', 'Crater', 'Lunar'] };

/** Past the limit, the system writes what fits and reports success, as a disk with a little room left does. */
async function served(data = keptData()) {
  const show = await serve({ data });
  onTestFinished(() => show.stop());
  const limit = (bytes) => execFileSync('prlimit', ['--pid', String(show.child.pid), `--fsize=${bytes}:`]);
  return { ...show, ...wordsClient(show), limit };
}

const saved = async (show) => (await show.state()).saved;
/** A disk that is being tried again holds a draft now and then. */
const expectDisk = (folder, files) => expect.poll(() => onDisk(folder), SLOWLY).toEqual(files);

describe.runIf(process.platform === 'linux')('a short write', () => {
  test('of a pack refuses the edit and keeps the pack', async () => {
    const show = await served();
    const pack = await show.importFile(csv(manyPuzzles(2000)));
    const [files, list] = [onDisk(show.dataDir), await show.list(`pack=${pack}`)];
    show.limit(102_400);
    await expect(show.send({ type: 'save-item', pack, at: 0, item: MOON })).rejects.toThrow(
      /409 The pack could not be saved.*the disk is full/,
    );
    expect([onDisk(show.dataDir), await show.list(`pack=${pack}`)]).toEqual([files, list]);
    await show.stop('SIGKILL');
    const { library } = await feedsOf(await openServer({ dataDir: show.dataDir }));
    expect(library.packs.find(({ id }) => id === pack).counts.puzzle).toBe(2000);
  });

  test.each([
    ['logo', '/api/look/logo', image],
    ['background', '/api/look/background', image],
    ['sound', '/api/sound/right', sound],
  ])('of a %s refuses it and keeps the old one', async (_, path, make) => {
    const show = await served();
    await upload(show, path, make(400));
    const [files, { look, sound }] = [onDisk(show.dataDir), await feedsOf(show)];
    show.limit(2000);
    for (const file of [make(500), make(400)]) {
      expect(await upload(show, path, file)).toEqual({
        status: 409,
        error: expect.stringContaining('could not be saved: the disk is full'),
      });
    }
    expect([onDisk(show.dataDir), await saved(show)]).toEqual([files, true]);
    await show.stop('SIGKILL');
    expect(await feedsOf(await openServer({ dataDir: show.dataDir }))).toMatchObject({ look, sound });
  });

  test.each([
    ['settings', (n) => ({ type: 'rules', format: 'super-password', rules: { goal: n * 700 } })],
    ['words', () => 'shuffle-words'],
    ['look', (n) => ({ type: 'look', title: `Night ${n}` })],
    ['sound', (n) => ({ type: 'sound-levels', music: n })],
    ['buzzers', (n) => ({ type: 'buzzer-floor', velocity: n + 40 })],
    ['access', () => ({ type: 'revoke', screen: 'p1' })],
    ['holds', () => 'hide'],
    ['cue-cards', () => 'cue-cards'],
  ])('of %s.json keeps the old file, says so, and catches up', async (name, change) => {
    const show = await served();
    const stored = () => readFileSync(join(show.dataDir, `${name}.json`), 'utf8');
    await show.send(change(1));
    const [files, old] = [onDisk(show.dataDir), stored()];
    show.limit(15);
    await show.send(change(2));
    expect([await saved(show), await noticesOf(show)]).toEqual([
      false,
      expect.stringContaining('Not saving: the disk is full'),
    ]);
    await expectDisk(show.dataDir, files);

    show.limit('unlimited');
    await expect.poll(() => saved(show), SLOWLY).toBe(true);
    await show.stop('SIGKILL');
    expect(JSON.parse(stored())).toMatchObject({ version: 1 });
    expect(stored()).not.toBe(old);
    expect(await noticesOf(await openServer({ dataDir: show.dataDir }))).not.toMatch(/damaged/);
  });

  test.each([
    ['a kill loses only what was called unsaved', false],
    ['saving catches up', true],
  ])('of a new game keeps the games before it, and %s', async (_, recovers) => {
    const show = await served();
    await show.send('start');
    const over = await show.playUntil(({ segment }) => segment === 'over');
    show.limit(300);
    const started = await show.send('start');
    expect([started.saved, await noticesOf(show)]).toEqual([false, expect.stringContaining('Not saving')]);
    if (recovers) {
      show.limit('unlimited');
      await expect.poll(() => saved(show), SLOWLY).toBe(true);
    }
    await show.stop('SIGKILL');
    const again = await openServer({ dataDir: show.dataDir });
    expect(await again.state()).toEqual({ ...(recovers ? started : over), saved: true });
    expect(await noticesOf(again)).not.toMatch(/damaged/);
  });

  test('of the settings keeps the logo and the sound that the old settings point at', async () => {
    const folder = await furnishedFolder();
    const before = await launchOn(folder);
    const show = await served(folder);
    show.limit(15);
    await show.send({ type: 'remove-image', image: 'logo' });
    expect((await show.send({ type: 'sound-restore', sound: 'wrong' })).saved).toBe(false);
    await show.stop('SIGKILL');
    expect(await launchOn(folder)).toEqual(before);
  });

  test('at any size leaves a show file unopened, until all of it fits', async () => {
    const { folder, after } = await beforeAndAfter();
    const show = await served(folder);
    const [files, state] = [onDisk(folder), await show.state()];
    for (const bytes of [0, 100, 700, 20_000]) {
      show.limit(bytes);
      const response = await openShowFile(show);
      expect([response.status, (await response.json()).error]).toEqual([
        409,
        'The show file could not be opened, so nothing has changed: the disk is full.',
      ]);
      expect([onDisk(folder), await show.state()]).toEqual([files, state]);
    }
    show.limit('unlimited');
    expect((await openShowFile(show)).status).toBe(200);
    await show.stop('SIGKILL');
    expect(await everything(await openServer({ dataDir: folder }))).toEqual(after);
  });
});
