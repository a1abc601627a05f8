import { AxeBuilder } from '@axe-core/playwright';
import { findLightBrowser } from '../../scripts/lib/browser.js';
import { test as base, expect } from './fixtures.ts';

export { expect };

export const PLAYERS = { p1: 'Ana', p2: 'Ben', p3: 'Cleo', p4: 'Dev' };
export const UPRIGHT = { width: 390, height: 664 };

/** `localhost` is a secure context and a LAN address is not, so phones come in under another name. */
const NAME = 'laptop.test';

/** `phone(address)` opens an address on a phone of its own. No other host name resolves. */
export const test = base.extend({
  launchOptions: {
    executablePath: findLightBrowser(),
    args: [`--host-resolver-rules=MAP ${NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`],
  },
  phone: async ({ browser }, use) => {
    const contexts = [];
    const errors = [];
    await use(async (address, prepare = async (_page) => {}) => {
      const context = await browser.newContext({ viewport: UPRIGHT, isMobile: true, hasTouch: true });
      contexts.push(context);
      const page = await context.newPage();
      page.on('pageerror', (error) => errors.push(error.message));
      await prepare(page);
      await page.goto(Object.assign(new URL(address), { hostname: NAME }).href);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join('; ')}`)).toEqual(
    [],
  );
}

/** The fitted texts that spill out of their boxes, and whether the page scrolls sideways. */
export const spills = (page) =>
  page.evaluate(() => {
    const texts = [...document.querySelectorAll('.fit > span')].filter(
      (text) =>
        text.scrollWidth > text.parentElement.clientWidth ||
        text.offsetHeight > text.parentElement.clientHeight,
    );
    const wide = [document.documentElement, document.querySelector('main')].some(
      (box) => box.scrollWidth > box.clientWidth,
    );
    return [...texts.map((text) => text.textContent), ...(wide ? ['the page'] : [])];
  });
