import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';

const STYLE = `
  body { margin: 16px; background: #16181f; color: #fff; font: 18px system-ui, sans-serif; }
  main { display: flex; flex-wrap: wrap; gap: 12px; }
  figure { margin: 0; }
  img { display: block; height: 262px; background: repeating-conic-gradient(#777 0 25%, #666 0 50%) 0 0 / 24px 24px; }`;

/** Lays a folder's pictures out as a web page, and photographs that beside the folder. */
export async function contactSheet(page: Page, folder: string, title: string, pictures: string[]) {
  const figures = pictures.map(
    (name) =>
      `<figure><a href="${name}.png"><img src="${name}.png" alt=""></a><figcaption>${name}</figcaption></figure>`,
  );
  const sheet = join(folder, 'index.html');
  writeFileSync(
    sheet,
    `<!doctype html><title>${title}</title><style>${STYLE}</style><h1>${title}</h1><main>${figures.join('')}</main>`,
  );
  await page.setViewportSize({ width: 1936, height: 400 });
  await page.goto(pathToFileURL(sheet).href);
  await page.screenshot({ path: `${folder}.png`, fullPage: true });
}
