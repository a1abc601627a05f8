import { PNG } from 'pngjs';
import { encode } from 'uqr';
import { withAdapters } from '../support/networks.ts';
import { serve } from '../support/serve.ts';
import { markupOf } from './fixtures.ts';
import { openPage } from './open-page.ts';
import { test as base, expect, expectAccessible, PLAYERS, spills } from './phone.ts';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright needs the pattern
  show: async ({}, use) => {
    const show = await serve({ env: withAdapters({ wlan0: '192.0.2.10', eth0: '198.51.100.7' }) });
    await show.send({ type: 'start', first: 'a', players: PLAYERS });
    await show.settle();
    await use(show);
    await show.stop();
  },
});

const button = (page, name) => page.getByRole('button', { name });

/** The code's modules as a camera would see them. */
async function modulesOf(code, size) {
  const { data, width } = PNG.sync.read(await code.screenshot());
  const middle = (index) => Math.floor(((index + 0.5) * width) / size);
  return Array.from({ length: size }, (_, y) =>
    Array.from({ length: size }, (_, x) => data[4 * (middle(y) * width + middle(x))] < 128),
  );
}

test('the host lets phones in, shows one code at a time, sees who has the word, and revokes', async ({
  show,
  page,
  phone,
}) => {
  await page.goto(`${show.screens.host}#phones`);
  await expect(button(page, 'Show code for Ben')).toBeDisabled();
  await expectAccessible(page);
  await page.getByLabel('Let phones join').press('Space');
  await page.getByLabel('The network that the phones are on').selectOption('198.51.100.7');
  await button(page, 'Show code for Ana').press('Enter');
  await button(page, 'Show code for Ben').press('Enter');
  const code = page.getByRole('img', { name: /QR code/ });
  await expect(code).toHaveAccessibleName('QR code for Ben');
  await expect(code).toBeInViewport({ ratio: 1 });

  // A phone's token is its holder's own, and not the seat's.
  const printed = page.getByText(`http://198.51.100.7:${new URL(show.url).port}/p2?token=`);
  await expect(printed).toBeVisible();
  const address = await printed.textContent();
  const { data, size } = encode(address, { ecc: 'M', border: 4 });
  expect((await modulesOf(code, size)).slice(2, -2)).toEqual(data.slice(2, -2));
  expect(await spills(page)).toEqual([]);
  await expectAccessible(page);

  const ben = await phone(address);
  await phone(show.screens.p1);
  await expect(page.getByRole('listitem').filter({ hasText: 'Ben' })).toContainText('Has the word');
  await openPage(page, 'Play');
  const strip = page.getByRole('list', { name: 'Private screens' }).getByRole('listitem');
  await expect(strip).toContainText([
    'Ana: Connected',
    'Ben: Has the word',
    'Cleo: No screen',
    'Dev: No screen',
  ]);

  await openPage(page, 'Phones');
  await button(page, 'Revoke for Ben').click();
  await button(page, 'Revoke the code').click();
  await expect(ben.getByText('This code no longer works')).toBeVisible();
  await button(page, 'Show code for Ben').click();
  const renewed = await phone(await page.locator('code').textContent());
  await expect(renewed.locator('.word')).toHaveText((await show.state()).word);
});

test('a phone goes with its player to another seat in the next game', async ({ show, page, phone }) => {
  await page.goto(`${show.screens.host}#phones`);
  await page.getByLabel('Let phones join').click();
  await button(page, 'Show code for Ben').click();
  const ben = await phone(await page.locator('code').textContent());
  await expect(ben.locator('.word')).toHaveText((await show.state()).word);

  await show.send('abandon');
  await show.send({ type: 'start', first: 'a', players: { ...PLAYERS, p1: 'Ben', p2: 'Ana' } });
  const { word } = await show.settle();
  await expect(ben.locator('.who')).toContainText(/Ben.*guess/i);
  expect(await markupOf(ben)).not.toContain(word);
  await expect(page.getByRole('listitem').first()).toContainText(/Ben.*Connected/);
});

test('the shared monitor goes blank at each change of givers, until the host confirms', async ({
  show,
  page,
}) => {
  await page.goto(`${show.screens.host}#phones`);
  const [monitor] = await Promise.all([
    page.waitForEvent('popup'),
    button(page, 'Open window for Shared monitor').click(),
  ]);
  await expect(monitor.getByText('Turn this screen to Ben and Dev')).toBeVisible();
  await button(page, 'Only Ben and Dev can see it').click();
  await expect(monitor.locator('.word')).toHaveText((await show.state()).word);
  await expectAccessible(monitor);

  const { word } = await show.playUntil(({ round, awaiting }) => round === 2 && awaiting === 'guess');
  await expect(monitor.getByText('Turn this screen to Ana and Cleo')).toBeVisible();
  expect(await markupOf(monitor)).not.toContain(word);
  // The host's keys work from any window on their computer.
  await monitor.keyboard.press('m');
  await expect(monitor.locator('.word')).toHaveText(word);
});
