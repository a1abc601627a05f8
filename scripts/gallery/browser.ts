import { type Browser, chromium } from '@playwright/test';
import { provideBrowser } from '../lib/browser.js';
import { giveUp } from '../lib/run.js';
import { build } from '../lib/set-up.js';

/** Builds the pages, and opens a browser to photograph them in. */
export function openBrowser(): Promise<Browser> {
  if (!build()) giveUp('The build failed: see above.');
  const executablePath = provideBrowser();
  if (!executablePath)
    giveUp('The gallery needs Chrome, Edge or Chromium. Install one, or name it in WATCHWORD_BROWSER.');
  return chromium.launch({ executablePath });
}
