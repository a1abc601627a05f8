import { expect, test } from './fixtures.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const rows = (page) => page.getByRole('list', { name: 'Items' }).getByRole('listitem');
const submitTwice = (page) =>
  page.locator('dialog form').evaluate((form) => [form.requestSubmit(), form.requestSubmit()]);

test('a second press makes and deletes nothing more', async ({ page, show }) => {
  await page.goto(`${show.screens.host}#words`);
  await button(page, 'New pack').click();
  await submitTwice(page);
  await expect(rows(page)).toHaveText([/This pack is empty/]);
  await button(page, 'Add an item').click();
  await page.getByRole('dialog').getByLabel('Kind').selectOption('cashword');
  await page.getByRole('dialog').getByLabel('Password').fill('echo');
  await submitTwice(page);
  await expect(rows(page)).toHaveText([/ECHO/]);
  await expect(page.getByRole('checkbox', { name: /Draw on My words/ })).toHaveCount(1);

  const { pack } = (await show.get('/api/library/items?offset=99999')).entries.at(-1);
  for (const answer of ['irony', 'loophole'])
    await show.send({ type: 'save-item', pack, item: { kind: 'cashword', answer, words: [] } });
  await expect(rows(page)).toHaveCount(3);
  await button(page, 'Delete ECHO').evaluate((remove) => [remove.click(), remove.click()]);
  await expect(rows(page)).toHaveText([/IRONY/, /LOOPHOLE/]);
  await expect(button(page, 'Delete IRONY')).toBeEnabled();
  await expect(button(page, 'Delete IRONY')).not.toBeFocused();
  await expect(page.getByRole('alert')).toHaveCount(0);

  await button(page, 'Delete pack').click();
  await button(page, 'Undo deleting My words').evaluate((undo) => [undo.click(), undo.click()]);
  await expect(button(page, 'Undo deleting ECHO')).toBeVisible();
  await expect(rows(page)).toHaveText([/IRONY/, /LOOPHOLE/]);
});

test('typing outlasts Escape, Close, Back and a reload, until it is discarded', async ({ page, show }) => {
  await page.goto(`${show.screens.host}#play`);
  await page.goto(`${show.screens.host}#words`);
  const answer = page.getByLabel('Answer');
  await button(page, 'Add an item').click();
  await answer.fill('tugboat');
  for (let press = 0; press < 4; press++) await page.keyboard.press('Escape');
  await expect(answer).toBeFocused();
  await page.goBack();
  await button(page, 'Keep typing').press('Enter');
  await page.reload();
  await expect(answer).toHaveValue('tugboat');
  await button(page, 'Close').click();
  await button(page, 'Discard it').click();
  await page.reload();

  await button(page, 'New pack').click();
  await page.getByLabel('Name').fill('Spring');
  await page.keyboard.press('Escape');
  await button(page, 'Discard it').click();
  await expect(button(page, 'New pack')).toBeFocused();

  const cells = page.getByRole('dialog').getByRole('textbox');
  await button(page, 'Paste cells').click();
  await cells.fill('Moon,Cheese,,Tide,Crater,Lunar');
  await button(page, 'Preview').click();
  await expect(page.getByRole('dialog')).toContainText('1 row has errors');
  await page.keyboard.press('Escape');
  await button(page, 'Paste cells').click();
  await expect(cells).toHaveValue('Moon,Cheese,,Tide,Crater,Lunar');
});
