import { test as base } from '@playwright/test';
import { serve } from '../support/serve.ts';

export { expect } from '@playwright/test';

/** `show` is a fresh `watchword serve`; set `serveArgs` with `test.use` to give it options. */
export const test = base.extend({
  serveArgs: [[], { option: true }],
  show: async ({ serveArgs }, use) => {
    const show = await serve({ args: serveArgs });
    await use(show);
    await show.stop();
  },
});

/** The whole page but for its files' hashed names, which may spell a short word. */
export const markupOf = async (page) => (await page.content()).replace(/assets\/[\w.-]+/g, '');
