import { findBrowser } from '../../scripts/lib/browser.js';
import { differences, pictureOf, settled } from '../stage/stage-page.ts';
import { expect, test } from './fixtures.ts';

// A graphics card in software, on which 2D canvases are kept as they would be on a real one.
test.use({
  viewport: { width: 640, height: 360 },
  launchOptions: {
    executablePath: findBrowser(),
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      '--enable-gpu-rasterization',
      '--ignore-gpu-blocklist',
    ],
  },
});

test('the canvas renderer paints its picture again after the GPU is reset', async ({
  browser,
  page,
  show,
}) => {
  await show.send({ type: 'start', format: 'super-password', first: 'a' });
  await show.settle();
  await page.goto(`${show.screens.stage}&renderer=canvas`);
  await settled(page);
  const before = await pictureOf(page);
  await page.evaluate("document.addEventListener('contextrestored', () => (window.restored = true), true)");

  await (await browser.newBrowserCDPSession()).send('Browser.crashGpuProcess');
  await page.waitForFunction(() => window.restored, null, { polling: 100 });
  await expect.poll(async () => differences(before, await pictureOf(page), 24)).toBe(0);
});
