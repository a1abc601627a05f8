import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { installedElectron } from '../../electron/launch/binary.ts';
import { fillKeyOn } from '../../show/wire/displays.ts';
import { runProgram } from '../support/command.ts';
import { expect, needs, test } from '../support/desktop.ts';
import { ROOT } from '../support/folders.ts';
import { keyboardHost } from '../support/keyboard-host.ts';
import { serve } from '../support/serve.ts';
import { popupTitled } from '../support/windows.ts';
import { openPage } from './open-page.ts';

const START = { type: 'start', format: 'super-password', first: 'a' };

/** Unlike Playwright's keys, these pass through the window's menu and shortcuts. */
async function type(desktop, screen, keyCode, modifiers = []) {
  for (const type of ['keyDown', 'keyUp'])
    await desktop.window(screen, 'webContents.sendInputEvent', { type, keyCode, modifiers });
}

/** Without Xvfb the tests run on the desktop's own displays, whatever they are. */
const displaysOf = ({ app }) =>
  app.evaluate(({ screen }) => screen.getAllDisplays().map(({ bounds }) => bounds));

const stageIsFull = (desktop) =>
  desktop.window('stage', process.platform === 'darwin' ? 'isSimpleFullScreen' : 'isFullScreen');

const watchword = (display, ...args) =>
  runProgram(process.execPath, [join(ROOT, 'bin/watchword.js'), '--port', '0', ...args], {
    env: display.env,
  });

test.describe('on one small laptop screen', () => {
  test.use({ displaySize: '1366x768' });
  test.beforeEach(async ({ desktop }) => needs((await displaysOf(desktop)).length === 1, 'a single display'));

  test('the stage waits behind the controls, fills the screen on either key, takes the keys, and gives way', async ({
    desktop,
  }) => {
    const stage = await desktop.page('stage');
    await expect.poll(() => desktop.window('host', 'isFocused')).toBe(true);
    expect(await stageIsFull(desktop)).toBe(false);
    await desktop.send(START);
    const { word } = await desktop.settle();

    await type(desktop, 'host', 'F11');
    const [{ width, height }] = await displaysOf(desktop);
    await expect.poll(() => desktop.window('stage', 'getBounds')).toMatchObject({ width, height });
    await expect.poll(() => desktop.window('stage', 'isFocused')).toBe(true);
    await expect.poll(() => desktop.window('stage', 'webContents.isFocused')).toBe(true);
    await expect(desktop.host.getByText(word, { exact: true })).toHaveCount(0);
    await expect(async () => {
      await desktop.window('stage', 'webContents.sendInputEvent', { type: 'mouseMove', x: 300, y: 300 });
      const hint = await stage.evaluate(() => getComputedStyle(document.documentElement, '::after').content);
      expect(hint).toContain(fillKeyOn(process.platform));
    }).toPass();

    await stage.locator('canvas').first().waitFor();
    for (const page of [stage, desktop.host]) await page.evaluate('window.unharmed = true');
    for (const screen of ['stage', 'host']) {
      for (const key of ['F5', 'Escape']) await type(desktop, screen, key);
      for (const key of ['R', 'W']) await type(desktop, screen, key, ['control']);
    }
    expect((await keyboardHost(stage, desktop).press('wrong')).cluesLeft).toBe(3);
    for (const page of [stage, desktop.host]) expect(await page.evaluate('window.unharmed')).toBe(true);
    expect(await stageIsFull(desktop)).toBe(true);

    await type(desktop, 'stage', 'F', ['control', 'meta']);
    await expect.poll(() => stageIsFull(desktop)).toBe(false);
    await expect.poll(() => desktop.window('host', 'isFocused')).toBe(true);
  });

  test('a seat opens beside the stage only after a warning', async ({ desktop }) => {
    const { host } = desktop;
    const refusal = await desktop.post({ type: 'open-screen', screen: 'p2' });
    expect([refusal.status, (await refusal.json()).error]).toEqual([
      409,
      expect.stringContaining('shows passwords'),
    ]);

    await openPage(host, 'Screens');
    await host.getByRole('button', { name: 'Open seat 2' }).press('Enter');
    await host.getByRole('button', { name: 'Keep them secret' }).press('Enter');
    await expect(host.getByRole('button', { name: 'Open seat 2' })).toBeFocused();
    expect((await new AxeBuilder({ page: host }).setLegacyMode().analyze()).violations).toEqual([]);
    await host.screenshot({ path: test.info().outputPath('screens.png') });
    expect(await desktop.window('p2', 'isVisible')).toBe(null);

    await host.keyboard.press('Enter');
    await host.getByRole('button', { name: 'Open it anyway' }).press('Enter');
    const seat = await desktop.page('p2');
    await desktop.send(START);
    const { word } = await desktop.settle();
    await expect(seat.getByText(word, { exact: true })).toBeVisible();

    await host.getByRole('button', { name: 'Close seat 2' }).press('Enter');
    await expect.poll(() => desktop.window('p2', 'isVisible')).toBe(null);
  });
});

test('during a game the computer stays awake and closing asks first', async ({ launch }) => {
  const desktop = await launch();
  const awake = () => desktop.app.evaluate(({ powerSaveBlocker }) => powerSaveBlocker.isStarted(0));
  // A stage with a display of its own keeps it awake between games too.
  if ((await displaysOf(desktop)).length === 1) expect(await awake()).toBe(false);
  await desktop.send(START);
  const { word } = await desktop.settle();
  await expect.poll(awake).toBe(true);

  async function closeAndAnswer(name) {
    await desktop.window('host', 'close');
    const popup = await popupTitled(desktop, 'Close Watchword');
    const closed = popup.waitForEvent('close');
    // The popup is gone before Playwright hears that its click has landed.
    await popup
      .getByRole('button', { name })
      .click()
      .catch(() => {});
    await closed;
  }
  await closeAndAnswer('Carry on');
  expect((await keyboardHost(desktop.host, desktop).press('wrong')).cluesLeft).toBe(3);

  const quit = desktop.app.waitForEvent('close');
  await closeAndAnswer('Close Watchword');
  await quit;
  expect(await (await launch()).state()).toMatchObject({ word, cluesLeft: 3 });
});

test('with no game on, closing the host’s window closes everything', async ({ desktop }) => {
  const child = desktop.app.process();
  await desktop.window('host', 'close').catch(() => {});
  await expect.poll(() => child.exitCode).toBe(0);
  await expect(desktop.state()).rejects.toThrow();
});

test('a second launch raises the first', async ({ desktop, display, data }) => {
  await desktop.page('stage');
  await desktop.window('host', 'minimize');
  await expect.poll(() => desktop.window('host', 'isMinimized')).toBe(true);
  expect(await watchword(display, '--data', data)).toEqual({
    code: 0,
    output: expect.stringContaining('already open'),
  });
  await expect.poll(() => desktop.window('host', 'isMinimized')).toBe(false);
});

test('a show that cannot start says why', async ({ display, data }) => {
  needs(installedElectron(), 'an Electron binary');
  const missing = await watchword(display, '--data', data, '--pack', join(data, 'absent.csv'));
  expect(missing).toEqual({ code: 1, output: expect.stringContaining('absent.csv') });

  const other = await serve({ data });
  const busy = await watchword(display, '--data', data).finally(() => other.stop());
  expect(busy).toEqual({ code: 1, output: expect.stringContaining(data) });
  expect(missing.output + busy.output).not.toMatch(/^\s+at /m);
});

test('pages are sandboxed, stay put, and get only what the show needs', async ({ desktop, data }) => {
  const { host, app, url } = desktop;
  await desktop.page('stage');
  const preferences = await desktop.window('host', 'webContents.getLastWebPreferences');
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });

  const granted = (name) =>
    host.evaluate(async (name) => (await navigator.permissions.query({ name })).state, name);
  expect(await granted('camera')).toBe('denied');
  expect(await granted('notifications')).toBe('denied');
  expect(await granted('clipboard-write')).toBe('granted');

  const file = join(data, 'saved.txt');
  await app.evaluate(({ session }, file) => {
    session.defaultSession.once('will-download', (_event, item) => item.setSavePath(file));
  }, file);
  await host.evaluate(() => {
    const href = URL.createObjectURL(new Blob(['results']));
    Object.assign(document.createElement('a'), { href, download: 'results.txt' }).click();
  });
  await expect.poll(() => existsSync(file) && readFileSync(file, 'utf8')).toBe('results');

  expect(await host.evaluate((url) => window.open(`${url}/api/state`), url)).toBe(null);
  const refused = app.evaluate(({ webContents }) => {
    const page = webContents.getAllWebContents().find((each) => each.getURL().includes('/host'));
    // The stage preview's frame may start loading meanwhile, which is allowed.
    const tried = new Promise((resolve) =>
      page.on('will-frame-navigate', (event) => event.isMainFrame && resolve(event)),
    );
    void page.executeJavaScript("location.href = '/stream'");
    return tried.then((event) => event.defaultPrevented);
  });
  expect(await refused).toBe(true);
  expect(app.windows()).toHaveLength(2);
});
