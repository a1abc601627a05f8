import { test as inApp } from '../support/desktop.ts';
import { markupOf } from './fixtures.ts';
import { expect, test } from './phone.ts';

async function copiesBoth(show, host, pasted) {
  await expect(host.getByRole('button', { name: 'Start' })).toBeVisible();
  await host.keyboard.press('Shift+KeyM');
  await expect(host.getByText('the givers have no word just now')).toBeVisible();

  await show.send({ type: 'start', first: 'a', players: { p1: 'Ana', p2: 'Ben', p3: 'Cleo', p4: 'Dev' } });
  const { word } = await show.settle();
  await expect(host.getByText(word, { exact: true }).first()).toBeVisible();
  const { revision } = await show.send({ type: 'hide', on: true });
  await expect(host.getByText(word, { exact: true })).toHaveCount(0);

  await host.keyboard.press('Shift+KeyM');
  await expect(host.getByText('Send it to Ben and Dev only.')).toBeVisible();
  expect(await markupOf(host)).not.toContain(word);
  expect(await pasted()).toBe(`For Ben and Dev only\nThe password is: ${word}`);

  await host.keyboard.press('Shift+KeyB');
  await expect(host.getByText('Copied the board')).toBeVisible();
  expect(await pasted()).toBe((await show.view('host')).chat.board);
  expect((await show.state()).revision).toBe(revision);
}

test('the copy keys work in a browser that has no clipboard API', async ({ show, page }) => {
  await page.goto(Object.assign(new URL(show.screens.host), { hostname: 'laptop.test' }).href);
  expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
  const chat = await page.context().newPage();
  await page.bringToFront();
  await copiesBoth(show, page, async () => {
    await chat.setContent('<textarea></textarea>');
    await chat.locator('textarea').press('ControlOrMeta+KeyV');
    return chat.locator('textarea').inputValue();
  });
});

inApp('the copy keys work in the desktop app', async ({ desktop }) => {
  const read = () => desktop.app.evaluate(({ clipboard }) => clipboard.readText());
  await copiesBoth(desktop, desktop.host, async () => (await read()).replaceAll('\r', ''));
});
