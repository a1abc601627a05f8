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

/** Where a secret could be. The rest of the head is left out, since a script's hashed name may spell a short word. */
export const markupOf = (page) => page.evaluate(() => document.title + document.body.outerHTML);
