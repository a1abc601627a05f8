import { defineConfig } from '@playwright/test';
import { findLightBrowser } from './scripts/lib/browser.js';
import { onPath } from './scripts/lib/run.js';

const hasXvfb = process.platform === 'linux' && onPath('Xvfb');

export default defineConfig({
  testDir: 'test/e2e',
  globalSetup: './test/support/fetch-electron.ts',
  // On Linux each test has a display of its own. Elsewhere they would fight over the desktop's keyboard.
  workers: hasXvfb ? 2 : 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: [['list'], ['./scripts/lib/failure-reporter.js']],
  use: {
    viewport: { width: 1366, height: 700 },
    launchOptions: { executablePath: findLightBrowser() },
  },
});
