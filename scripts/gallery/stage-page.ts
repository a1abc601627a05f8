import type { Frame, Page } from '@playwright/test';
import type { diagnosticsOf } from '../../show/stage/diagnostics.ts';

type StageWindow = { stage?: ReturnType<typeof diagnosticsOf> };

export const FULL_HD = { width: 1920, height: 1080 };
export const SHAPES = {
  '720p': { width: 1280, height: 720 },
  '4-by-3': { width: 1024, height: 768 },
  '16-by-10': { width: 1440, height: 900 },
  ultrawide: { width: 2560, height: 1080 },
  '4k': { width: 3840, height: 2160 },
};
export const LONG_TITLE = 'The Great Big Wednesday Night Word Quiz of Wigglesworth Hall';

/** Waits until the stage has drawn and stopped moving. */
export const settled = (page: Page | Frame) =>
  page.waitForFunction(() => (window as StageWindow).stage?.settled, null, { polling: 50 });

/** Moves a page opened with `&sample` to another sample. */
export const cutTo = (page: Page, name: string) =>
  page.evaluate(async (hash) => {
    if (location.hash === hash) return;
    location.hash = hash;
    await new Promise((resolve) => window.addEventListener('hashchange', resolve, { once: true }));
  }, `#${name}`);

/** The same, and waits for it. */
export async function showSample(page: Page, name: string): Promise<void> {
  await settled(page);
  await cutTo(page, name);
  await settled(page);
}
