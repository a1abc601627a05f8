import { app, Menu } from 'electron';
import { messageOf } from '../show/wire/refusal.ts';
import { raisePriority } from './devices/priority.ts';
import { parseOptions } from './options.ts';
import { DesktopApp } from './shell/desktop-app.ts';
import { ask } from './shell/popup.ts';
import { profileFolder } from './shell/profile.ts';
import { ShowServer } from './shell/show-server.ts';

async function open(): Promise<void> {
  const options = { ...parseOptions(process.argv.slice(1)), desktop: true };
  app.setPath('userData', profileFolder(options.dataDir));
  if (!app.requestSingleInstanceLock()) {
    console.log('Watchword is already open with this data folder, and has been brought to the front.');
    return app.exit();
  }
  // On Windows a key is stamped when this process reads it, and not when it was pressed.
  raisePriority();
  setMenu(() => desktop.close('host'));

  await app.whenReady();
  const server = new ShowServer(options);
  const desktop = new DesktopApp(server, options);
  server.once('failed', ({ reason }) => fail(reason));
  app.on('second-instance', () => desktop.raise());
  app.on('before-quit', (event) => {
    event.preventDefault();
    void server.stop().then(() => app.exit());
  });
}

/** No reload, zoom or close keys to hit by accident. macOS needs a menu to quit, and to copy and paste. */
function setMenu(askToQuit: () => void): void {
  const quit = { label: 'Quit Watchword', accelerator: 'Command+Q', click: askToQuit };
  Menu.setApplicationMenu(
    process.platform === 'darwin'
      ? Menu.buildFromTemplate([
          { label: 'Watchword', submenu: [{ role: 'about' }, quit] },
          { role: 'editMenu' },
        ])
      : null,
  );
}

async function fail(reason: string): Promise<void> {
  console.error(reason);
  // A packaged app has no terminal to say it in.
  if (app.isPackaged) {
    await app.whenReady();
    await ask({ title: 'Watchword cannot run the show', text: reason, no: 'Close' });
  }
  app.exit(1);
}

// Electron's own answer to an error is a modal box, which would stop the windows in mid-show.
process.on('uncaughtException', (error) => console.error(error));
app.on('window-all-closed', () => {});
// Not awaited: Electron is not ready until this module has finished.
open().catch((error) => fail(messageOf(error)));
