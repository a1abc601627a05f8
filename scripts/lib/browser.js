import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { aptInstall } from './debian.js';
import { onPath, say, tool } from './run.js';

const DOWNLOAD_MS = 180_000;
const PROGRAMS = ['chromium', 'google-chrome', 'google-chrome-stable', 'microsoft-edge', 'chromium-browser'];
const MAC_APPS = ['Google Chrome', 'Microsoft Edge', 'Chromium'];
const WINDOWS_APPS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

function candidates() {
  const { WATCHWORD_BROWSER, PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': olderPrograms } = process.env;
  return [
    WATCHWORD_BROWSER,
    ...PROGRAMS.map(onPath),
    ...MAC_APPS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...[PROGRAMFILES, olderPrograms, LOCALAPPDATA].flatMap((folder) =>
      WINDOWS_APPS.map((file) => folder && join(folder, file)),
    ),
  ];
}

/** @param {string | undefined} file */
const exists = (file) => file !== undefined && existsSync(file);
/** @returns {string} */
const playwrights = () => createRequire(import.meta.url)('@playwright/test').chromium.executablePath();

/** The path of Chrome, Edge or Chromium, if there is one. `WATCHWORD_BROWSER` names another. */
export function findBrowser() {
  return candidates().find(exists) ?? [playwrights()].find(exists);
}

/** For page tests. Debian's headless shell has no toolbars to build, which cost Chromium most of a second for each test. */
export const findLightBrowser = () =>
  (!process.env.WATCHWORD_BROWSER && onPath('chromium-headless-shell')) || findBrowser();

/** Finds a browser or installs one: Playwright's, or failing that Debian's. */
export function provideBrowser() {
  if (findBrowser()) return findBrowser();
  say("There is no Chrome, Edge or Chromium here. Fetching Playwright's Chromium…");
  const fetched = tool('@playwright/test', 'playwright', ['install', '--no-shell', 'chromium'], {
    timeout: DOWNLOAD_MS,
    stdio: ['ignore', 'inherit', 'ignore'],
  });
  if (!fetched) {
    say('That download failed.');
    aptInstall(['chromium']);
  }
  return findBrowser();
}
