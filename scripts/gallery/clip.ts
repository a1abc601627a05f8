// Films the big moments from the samples, a frame at a time, and has ffmpeg make the README's clip of them.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { CLIP } from '../../show/games/sample-text.ts';
import { giveUp, ROOT } from '../lib/run.js';
import { openBrowser } from './browser.ts';
import { startShow } from './show.ts';
import { cutTo, showSample } from './stage-page.ts';

const FILE = join(ROOT, 'docs', 'pictures', 'clip.webp');
const SIZE = { width: 800, height: 450 };
const FRAMES_A_SECOND = 20;

async function film(page: Page, address: string): Promise<Buffer[]> {
  await page.clock.install();
  await page.goto(`${address}&renderer=canvas&sample`);
  // Each is shown beforehand, so that its images have arrived.
  for (const [name] of CLIP.toReversed()) await showSample(page, name);
  await cutTo(page, 'holding');
  await page.clock.pauseAt(Date.now() + 60_000);
  const frames: Buffer[] = [];
  for (const [name, seconds] of CLIP) {
    await cutTo(page, name);
    for (let frame = 0; frame < seconds * FRAMES_A_SECOND; frame++) {
      await page.clock.runFor(1000 / FRAMES_A_SECOND);
      frames.push(await page.screenshot());
    }
  }
  return frames;
}

if (spawnSync('ffmpeg', ['-version']).error) giveUp('The clip needs ffmpeg. Install it, and try again.');
const browser = await openBrowser();
const show = await startShow();
try {
  const frames = await film(await browser.newPage({ viewport: SIZE }), show.screens.stage);
  const options = `-loglevel error -y -framerate ${FRAMES_A_SECOND} -i - -c:v libwebp_anim -quality 50 -loop 0`;
  const { status } = spawnSync('ffmpeg', [...options.split(' '), FILE], {
    input: Buffer.concat(frames),
    stdio: ['pipe', 'inherit', 'inherit'],
  });
  if (status === 0) console.log(`${FILE}: ${frames.length} frames`);
  else process.exitCode = 1;
} finally {
  await browser.close();
  await show.stop();
}
