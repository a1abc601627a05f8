// Writes a folder of pictures and a contact sheet for each set that is named, or for all of them.
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { giveUp, ROOT } from '../lib/run.js';
import { openBrowser } from './browser.ts';
import { contactSheet } from './contact-sheet.ts';
import { CONTROL_SETS } from './control-sets.ts';
import { type PictureSet, startShow } from './show.ts';
import { STAGE_SETS } from './stage-sets.ts';

const SETS = new Map(Object.entries({ ...STAGE_SETS, ...CONTROL_SETS }));

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !SETS.has(name));
if (unknown) giveUp(`There is no set called "${unknown}". Choose from: ${[...SETS.keys()].join(', ')}.`);

const browser = await openBrowser();
try {
  for (const [name, shoot] of SETS)
    if (!asked.length || asked.includes(name)) await saveSet(browser, name, shoot);
} finally {
  await browser.close();
}

async function saveSet(browser: Browser, name: string, shoot: PictureSet): Promise<void> {
  const folder = join(ROOT, 'gallery', name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const show = await startShow();
  const page = await browser.newPage();
  const pictures: string[] = [];
  async function snap(picture: string) {
    await page.screenshot({ path: join(folder, `${picture}.png`), omitBackground: true });
    pictures.push(picture);
  }
  try {
    await shoot({ show, page, snap });
    await contactSheet(page, folder, name, pictures);
    console.log(`${folder}.png: ${pictures.length} pictures`);
  } finally {
    await page.close();
    await show.stop();
  }
}
