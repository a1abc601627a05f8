import { _electron, test as base, expect } from '@playwright/test';
import { electronSwitches, hasDisplay, installedElectron } from '../../electron/launch/binary.ts';
import { apiClient } from './api.ts';
import { dataFolder, ROOT, removeFolder } from './folders.ts';
import { hasOwnDisplay, oneDisplay } from './x-display.ts';

export { expect };

const PATIENCE = { timeout: 60_000 };

/** Skips the running test, loudly, unless `possible`. Under CI=true it fails instead. */
export function needs(possible, what) {
  if (possible) return;
  if (process.env.CI === 'true') throw new Error(`This test needs ${what}, and CI may skip nothing.`);
  console.warn(`\n*** SKIPPED, for want of ${what}: ${base.info().title} ***\n`);
  base.skip(true, `needs ${what}`);
}

/** For a test whose tools no other system has. It is skipped there, under CI too. */
export const onlyOnLinux = () => base.skip(process.platform !== 'linux', 'runs on Linux only');

/**
 * Runs the built app in real Electron, and waits for the host's page. Resolves to the HTTP client of
 * `api.ts`, with `app` (Playwright's), `host` (its page), `page(screen)` and `window(screen)`.
 * `program` is a packaged app to run instead.
 */
export async function launchDesktop({ data, args = [], env = {}, program = '' }) {
  const app = await _electron.launch({
    executablePath: program || installedElectron(),
    args: [...electronSwitches(), ...(program ? [] : [ROOT]), '--port', '0', '--data', data, ...args],
    env: { ...process.env, ...env },
    colorScheme: null,
    ...PATIENCE,
  });

  /** Waits for a screen's page: `stage`, `givers`, `p1`… */
  async function page(screen) {
    const find = () => app.windows().find((each) => URL.parse(each.url())?.pathname === `/${screen}`);
    await expect.poll(() => Boolean(find()), { ...PATIENCE, message: `the ${screen} window` }).toBe(true);
    return find();
  }

  /** Calls a method of a screen's BrowserWindow. Resolves to null if there is no such window. */
  const window = (screen, method, ...values) =>
    app.evaluate(
      ({ BrowserWindow }, [path, names, values]) => {
        const found = BrowserWindow.getAllWindows().find(
          (each) => URL.parse(each.webContents.getURL())?.pathname === path,
        );
        const owner = names.length > 1 ? found?.[names[0]] : found;
        return owner ? owner[names.at(-1)](...values) : null;
      },
      [`/${screen}`, method.split('.'), values],
    );

  try {
    const host = await page('host');
    await host.locator('main button').first().waitFor(PATIENCE);
    const address = new URL(host.url());
    const ready = { url: address.origin, key: address.searchParams.get('token') };
    return { ...ready, ...apiClient(ready), app, host, page, window, dataDir: data };
  } catch (error) {
    await app.close();
    throw error;
  }
}

/**
 * Playwright's `test`, for the desktop app. It skips loudly where there is no Electron.
 *
 *     test('…', async ({ desktop }) => { await desktop.host.keyboard.press('Space'); });
 *
 * `desktop` is a running app, as from `launchDesktop`. `launch({ args })` starts one on the test's `data`
 * folder and `display`, as often as is needed. All are closed when the test ends.
 */
export const test = base.extend({
  displaySize: ['1920x1080', { option: true }],
  display: async ({ displaySize }, use) => {
    needs(hasOwnDisplay() || hasDisplay(), 'a display, or Xvfb');
    const display = await oneDisplay(displaySize);
    await use(display);
    await display.stop();
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  data: async ({}, use) => {
    const data = dataFolder();
    await use(data);
    removeFolder(data);
  },
  launch: async ({ display, data }, use) => {
    needs(installedElectron(), 'an Electron binary');
    const launched = [];
    await use(async (options = {}) => {
      const desktop = await launchDesktop({ data, ...options, env: { ...display.env, ...options.env } });
      launched.push(desktop);
      return desktop;
    });
    for (const { app } of launched) await app.close().catch(() => {});
  },
  desktop: async ({ launch }, use) => use(await launch()),
});
