import { chromium } from '@playwright/test';
import { findBrowser } from '../../scripts/lib/browser.js';
import { weigh } from '../support/page-weight.ts';
import { serve } from '../support/serve.ts';

export default async function crowdPage() {
  const show = await serve();
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    await show.send({ type: 'crowd', on: true });
    const page = await browser.newPage();
    const weight = weigh(page);
    await page.goto(show.screens.crowd);
    await page.getByRole('button', { name: 'Give me a name' }).click();
    await page.getByText('0 points').waitFor();
    const { sent, unpacked } = await weight();
    const name = "The audience's page to first use, as sent against unpacked";
    return [{ name, value: sent, baseline: unpacked, unit: 'KB', target: 'under 100 KB', met: sent < 100 }];
  } finally {
    await browser.close();
    await show.stop();
  }
}
