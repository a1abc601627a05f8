import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/desktop.ts';
import { openPage } from './open-page.ts';

/** Stands in for the system's printers and dialogs, which no test can work. */
const givePrinters = ({ app }, printers, filePath) =>
  app.evaluate(
    ({ webContents, dialog }, [printers, filePath]) => {
      dialog.showSaveDialog = async () => ({ filePath });
      for (const page of webContents.getAllWebContents()) {
        page.getPrintersAsync = async () => printers;
        page.print = (_options, finish) => Object.assign(globalThis, { finish });
      }
    },
    [printers, filePath],
  );

async function pressPrint({ host }) {
  await openPage(host, 'Print');
  await host.getByRole('button', { name: /^Print/ }).click();
}

test('with no printer, Print saves the cards as a PDF', async ({ desktop, data }) => {
  const file = join(data, 'cards.pdf');
  await givePrinters(desktop, [], file);
  await pressPrint(desktop);
  await expect(desktop.host.getByText('The pages are saved as')).toBeVisible({ timeout: 60_000 });
  expect(readFileSync(file, 'latin1')).toMatch(/^%PDF.*\/Type \/Page\b/s);
});

test('a page that waits on the print dialog is not taken for frozen, and a failure is told', async ({
  desktop,
}) => {
  await givePrinters(desktop, [{ name: 'Office' }]);
  await pressPrint(desktop);
  await expect.poll(() => desktop.app.evaluate(() => 'finish' in globalThis)).toBe(true);
  await desktop.host.evaluate('for (const until = Date.now() + 15_000; Date.now() < until; );');
  await desktop.app.evaluate(() => globalThis.finish(false, 'Out of paper'));
  await expect(desktop.host.getByText('Printing failed: Out of paper')).toBeVisible();
});
