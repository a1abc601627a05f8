import { app, powerMonitor, powerSaveBlocker } from 'electron';
import type { WindowScreen } from '../../show/wire/displays.ts';
import { holdsSecrets, nameOf } from '../../show/wire/displays.ts';
import type { ToShell } from '../server/displays/protocol.ts';
import type { ServerOptions } from '../server/parts.ts';
import { confinePages } from './confine.ts';
import { addUnfillControls, onFillKey } from './fill-controls.ts';
import { Outputs } from './outputs.ts';
import { ask, identify } from './popup.ts';
import { offerPrinting } from './printing.ts';
import { ScreenWindow } from './screen-window.ts';
import type { ShowServer } from './show-server.ts';

/** The other windows wait this long at most for the host's, which would otherwise share the processor. */
const HEAD_START_MS = 2500;

const CLOSING = {
  host: {
    title: 'Close Watchword in the middle of a game?',
    text: 'Every screen will go dark. The game is saved, and carries on from here when you open Watchword again.',
    yes: 'Close Watchword',
  },
  stage: {
    title: 'Close the stage in the middle of a game?',
    text: 'The room will lose the picture. You can open the stage again on the Screens page.',
    yes: 'Close the stage',
  },
};

/** Joins the windows to the show. */
export class DesktopApp {
  private readonly host: ScreenWindow;
  private sleepBlocker: number | undefined;
  private outputs: Outputs | undefined;
  private origin = '';
  private gameOn = false;
  private asking = false;

  constructor(
    private readonly server: ShowServer,
    private readonly options: ServerOptions,
  ) {
    confinePages({
      origin: () => this.origin,
      inspectStately: options.inspectStately,
      // Screens with secrets open by command alone, which warns first.
      open: (screen) => screen === 'host' || holdsSecrets(screen) || this.outputs?.open(screen),
    });
    this.host = this.create('host');
    offerPrinting(this.host, server);

    server.on('ready', (message) => this.attach(message));
    server.on('address', ({ screen, address }) => this.outputs?.setAddresses({ [screen]: address }));
    server.on('roles', ({ roles }) => this.outputs?.change((arrangement) => arrangement.choose(roles)));
    server.on('open', ({ screen }) => this.outputs?.open(screen));
    server.on('close', ({ screen }) => this.outputs?.change((arrangement) => arrangement.close(screen)));
    server.on('fill', ({ on }) => this.outputs?.change((arrangement) => arrangement.fill(on)));
    server.on('identify', () => identify(this.outputs?.arrangement.view().displays ?? []));
    server.on('game', ({ on }) => {
      this.gameOn = on;
      this.updateSleepBlocker();
    });
    powerMonitor.on('suspend', () => server.post({ t: 'suspend' }));
  }

  raise(): void {
    this.outputs?.raise();
  }

  /** Closing the host's window closes the app. */
  async close(screen: WindowScreen): Promise<void> {
    if (this.gameOn && (screen === 'host' || screen === 'stage')) {
      if (this.asking) return;
      this.asking = true;
      const agreed = await ask({ ...CLOSING[screen], no: 'Carry on' }, this.host.window.getBounds());
      this.asking = false;
      if (!agreed) return this.raise();
    }
    if (screen === 'host') app.quit();
    else this.outputs?.change((arrangement) => arrangement.close(screen));
  }

  private attach({ desk, roles, guestUrl }: Extract<ToShell, { t: 'ready' }>): void {
    this.origin = new URL(desk.host).origin;
    if (this.outputs) {
      this.outputs.setAddresses(desk);
      this.outputs.change();
      if (this.outputs.arrangement.isWatched) this.server.post({ t: 'exposed' });
      return;
    }
    const outputs = new Outputs(this.server, this.host, (screen) => this.create(screen), desk, roles);
    this.outputs = outputs;
    outputs.on('changed', () => this.updateSleepBlocker());
    console.log(`Watchword is open. Its show is at ${this.origin}, and saved in ${this.options.dataDir}`);
    if (guestUrl) console.log(`Lead the tunnel or proxy to ${guestUrl}, and to no other port.`);
    void this.host.drawn(HEAD_START_MS).then(() => outputs.change());
  }

  /** Between games, too, a picture that fills a display has a room in front of it. */
  private updateSleepBlocker(): void {
    const { open, assignment, filled } = this.outputs?.arrangement ?? {};
    if (this.gameOn || (open?.has('stage') && (filled || assignment?.stage))) {
      this.sleepBlocker ??= powerSaveBlocker.start('prevent-display-sleep');
    } else if (this.sleepBlocker !== undefined) {
      powerSaveBlocker.stop(this.sleepBlocker);
      this.sleepBlocker = undefined;
    }
  }

  private create(screen: WindowScreen): ScreenWindow {
    const made = new ScreenWindow(screen, this.options.distDir, (failure) => {
      const text = `${nameOf(screen)} ${failure}, and has been reloaded.`;
      this.server.notify(`window-${screen}`, 'warning', text.charAt(0).toUpperCase() + text.slice(1));
    });
    made.window.on('close', (event) => {
      event.preventDefault();
      void this.close(screen);
    });
    const toggleFill = () => this.outputs?.change((arrangement) => arrangement.fill(!arrangement.filled));
    onFillKey(made.window, toggleFill);
    if (screen === 'stage')
      addUnfillControls(made.window, () => Boolean(this.outputs?.arrangement.filled), toggleFill);
    return made;
  }
}
