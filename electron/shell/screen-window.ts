import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { BrowserWindow } from 'electron';
import type { WindowScreen } from '../../show/wire/displays.ts';
import { nameOf, type Rect } from '../../show/wire/displays.ts';
import { WEB_PREFERENCES } from './confine.ts';
import type { Placement } from './placement.ts';
import { type PageFailure, watchPage } from './watchdog.ts';

const SETTLE_MS = 250;
const TRIES = 6;
const FIRST_BUTTON = `new Promise(function look(resolve) {
  requestAnimationFrame(document.querySelector('button') ? resolve : () => look(resolve));
})`;

/** One of the show's screens in a window. It keeps its page alive, and goes where it is placed. */
export class ScreenWindow extends EventEmitter<{ moved: [] }> {
  readonly window: BrowserWindow;
  /** Set while the page waits on a print dialog, so that it is not taken for frozen. */
  printing = false;
  private address = '';
  private placement: Placement | undefined;
  private settling: NodeJS.Timeout | undefined;
  private hasMoved = false;

  constructor(screen: WindowScreen, distDir: string, report: (failure: PageFailure) => void) {
    super();
    this.window = new BrowserWindow({
      title: screen === 'host' ? 'Watchword' : `Watchword: ${nameOf(screen)}`,
      // The packaged app's icon is 64 times the pixels, and every window would keep a copy.
      icon: join(distDir, '../electron/window-icon.png'),
      show: false,
      backgroundColor: screen === 'host' ? '#0b0e1a' : '#000000',
      webPreferences: WEB_PREFERENCES,
    });
    // Capture software finds a window by its title.
    this.window.on('page-title-updated', (event) => event.preventDefault());
    this.window.on('move', () => {
      this.hasMoved = true;
      this.reportMove();
    });
    this.window.on('focus', () => this.focusPage());
    this.window.once('closed', () => clearTimeout(this.settling));
    watchPage(this.window.webContents, {
      reload: () => this.reload(),
      report,
      isSuspended: () => this.printing,
    });
  }

  load(address: string): void {
    if (address === this.address) return;
    this.address = address;
    this.reload();
  }

  /** A window that the host has moved stays there until its placement changes, or `again` is asked. */
  place(placement: Placement, again = false): void {
    if (again || !isDeepStrictEqual(placement, this.placement)) {
      this.placement = placement;
      this.move(placement, TRIES);
    }
    if (!this.window.isVisible() && !this.window.isMinimized()) this.window.showInactive();
  }

  /** Resolves once the page has drawn something to work with, or after `timeoutMs`. */
  drawn(timeoutMs: number): Promise<unknown> {
    const drawn = this.window.webContents.executeJavaScript(FIRST_BUTTON).catch(() => {});
    return Promise.race([drawn, sleep(timeoutMs)]);
  }

  raise(): void {
    if (this.window.isMinimized()) this.window.restore();
    this.window.show();
    this.window.moveTop();
  }

  private reload(): void {
    const tab = URL.parse(this.window.webContents.getURL())?.hash ?? '';
    // The watchdog hears of a failure, and tries again.
    if (this.window.webContents.getURL() === this.address + tab) this.window.webContents.reload();
    else this.window.loadURL(this.address + tab).catch(() => {});
  }

  /** Window managers answer in their own time and may overrule a move, so it is checked and repeated. */
  private move(placement: Placement, tries: number): void {
    const { window } = this;
    const { mode, bounds } = placement;
    const full = mode === 'full' || mode === 'alone';
    clearTimeout(this.settling);
    this.settling = setTimeout(() => {
      this.settling = undefined;
      const arrived = this.isFull() === full && isAt(window.getBounds(), bounds);
      if (!arrived && tries > 1) this.move(placement, tries - 1);
      else this.reportMove();
    }, SETTLE_MS);

    if (!(full && this.isFull() && isAt(window.getBounds(), bounds))) {
      if (this.isFull()) this.setFull(false);
      if (window.isMaximized()) window.unmaximize();
      window.setBounds(bounds);
      if (full) this.setFull(true);
      if (mode === 'maximised') window.maximize();
    }
    // Last, because on macOS leaving full screen resets the window's level.
    window.setAlwaysOnTop(mode === 'alone', 'screen-saver');
  }

  /** While the window is being placed, a move may be ours or the host's, so it is reported once that ends. */
  private reportMove(): void {
    if (this.settling || !this.hasMoved) return;
    this.hasMoved = false;
    this.emit('moved');
  }

  /** On macOS the simple kind keeps the window off a Space of its own, which Escape would close. */
  private setFull(on: boolean): void {
    if (process.platform === 'darwin' && !this.window.isFullScreen()) this.window.setSimpleFullScreen(on);
    else this.window.setFullScreen(on);
    this.focusPage();
  }

  /** On macOS, going into or out of simple full screen takes the keys from the page, and nothing gives them back. */
  private focusPage(): void {
    // It would bring a window that is behind to the front, and take the keys from the host's.
    if (process.platform === 'darwin' && this.window.isFocused()) this.window.webContents.focus();
  }

  private isFull(): boolean {
    return this.window.isFullScreen() || (process.platform === 'darwin' && this.window.isSimpleFullScreen());
  }
}

/** Near enough, given that a frame may be counted or not. */
const isAt = (actual: Rect, wanted: Rect): boolean =>
  (['x', 'y', 'width', 'height'] as const).every((side) => Math.abs(actual[side] - wanted[side]) <= 64);
