import { expect, test } from '../support/desktop.ts';
import { openPage } from './open-page.ts';

test('the desktop app imports a file and previews it on the board', async ({ desktop: { host } }) => {
  await openPage(host, 'Words');
  const files = host.getByRole('region', { name: 'Spreadsheets' }).locator('input[type=file]');
  await files.setInputFiles('test/fixtures/mixed.csv');
  await host.getByRole('button', { name: 'Import 6 items' }).click();
  await host.getByRole('button', { name: /^SÃO PAULO/ }).click();
  await expect(host.frameLocator('.words-board').locator('#description')).toContainText('PORTUGUESE');
});
