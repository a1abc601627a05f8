import { type BrowserWindow, dialog } from 'electron';
import { messageOf } from '../../show/wire/refusal.ts';
import { writeWholeAsync } from '../server/storage/files.ts';
import type { ScreenWindow } from './screen-window.ts';
import type { ShowServer } from './show-server.ts';

const PRINT = 'Watchword: print';

async function savePdf(window: BrowserWindow): Promise<string | undefined> {
  const pdf = await window.webContents.printToPDF({ printBackground: true, preferCSSPageSize: true });
  const { filePath } = await dialog.showSaveDialog(window, {
    title: 'There is no printer, so save the pages as a PDF',
    defaultPath: 'Watchword.pdf',
  });
  if (!filePath) return;
  await writeWholeAsync(filePath, pdf, 0o666);
  return filePath;
}

async function sendToPrinter({ webContents }: BrowserWindow): Promise<void> {
  // Unlike a PDF, a print job does not take its size from the page's style.
  const letter = await webContents.executeJavaScript(`!!document.querySelector('[data-paper=Letter]')`);
  await new Promise<void>((resolve, reject) =>
    webContents.print({ printBackground: true, pageSize: letter ? 'Letter' : 'A4' }, (done, reason) =>
      done || /cancel/i.test(reason) ? resolve() : reject(new Error(reason)),
    ),
  );
}

/** Takes over the page's `print()`. With no printer Electron's own does nothing and says nothing. */
export function offerPrinting(host: ScreenWindow, server: ShowServer): void {
  const page = host.window.webContents;

  async function print() {
    const printers = await page.getPrintersAsync().catch(() => []);
    if (printers.length) return sendToPrinter(host.window);
    const file = await savePdf(host.window);
    if (file) server.notify('print', 'info', `The pages are saved as ${file}`);
  }

  // The page has no bridge to the shell, so it asks by a line on the console.
  page.on('dom-ready', () => {
    page.mainFrame.executeJavaScript(`void (print = () => console.debug('${PRINT}'))`).catch(() => {});
  });
  page.on('console-message', async ({ message }) => {
    if (message !== PRINT || host.printing) return;
    host.printing = true;
    await print().catch((error) => server.notify('print', 'warning', `Printing failed: ${messageOf(error)}`));
    host.printing = false;
  });
}
