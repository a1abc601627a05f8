import { EventEmitter } from 'node:events';
import { screen as desktop } from 'electron';
import type { WindowScreen } from '../../show/wire/displays.ts';
import { holdsSecrets, keptFrom, nameOf, OUTPUT_ROLES, type Output } from '../../show/wire/displays.ts';
import type { Addresses } from '../../show/wire/feeds.ts';
import type { SavedRoles } from '../server/displays/protocol.ts';
import { Arrangement } from './arrangement.ts';
import { listDisplays, overlaps } from './display-list.ts';
import { placementOf } from './placement.ts';
import type { ScreenWindow } from './screen-window.ts';
import type { ShowServer } from './show-server.ts';

/** One plug makes a burst of events, and the window manager moves windows of its own accord. */
const SETTLE_MS = 300;
/** A maximised window's invisible frame reaches a little way onto the next display. */
const FRAME = 24;

const UNPLUGGED = {
  stage: 'The stage has lost its own display. The game goes on, and the stage returns when the display does.',
  givers: 'The givers’ monitor has lost its display, so its window is closed until the display is back.',
  house: 'The house screen has lost its display, so its window is closed until the display is back.',
};

const currentDisplays = () => listDisplays(desktop.getAllDisplays(), desktop.getPrimaryDisplay().id);

/** Keeps the windows as the arrangement wants them, and the server told. */
export class Outputs extends EventEmitter<{ changed: [] }> {
  readonly arrangement: Arrangement;
  private readonly windows = new Map<WindowScreen, ScreenWindow>();
  private settling: NodeJS.Timeout | undefined;

  constructor(
    private readonly server: ShowServer,
    private readonly host: ScreenWindow,
    private readonly create: (screen: Output) => ScreenWindow,
    private desk: Addresses['desk'],
    roles: SavedRoles,
  ) {
    super();
    this.arrangement = new Arrangement(currentDisplays(), roles, () => server.post({ t: 'exposed' }));
    this.register('host', host);
    host.load(desk.host);
    host.place(placementOf('host', this.arrangement.assignment, false));
    host.raise();

    desktop.on('display-added', () => this.displaysChanged());
    desktop.on('display-removed', () => this.displaysChanged());
    desktop.on('display-metrics-changed', (_event, _display, changes) => {
      if (changes.some((change) => change !== 'workArea')) this.displaysChanged();
    });
  }

  setAddresses(changed: Partial<Addresses['desk']>): void {
    this.desk = { ...this.desk, ...changed };
    for (const [screen, window] of this.windows) window.load(this.desk[screen]);
  }

  open(screen: Output): void {
    this.change((arrangement) => arrangement.open.add(screen));
    this.windows.get(screen)?.raise();
  }

  /** Changes the arrangement and carries it out. With no change, it only catches up. */
  change(change?: (arrangement: Arrangement) => void, again = false): void {
    const { arrangement, windows } = this;
    const { filled, assignment } = arrangement;
    change?.(arrangement);

    for (const [screen, { window }] of windows) {
      if (screen === 'host' || arrangement.open.has(screen)) continue;
      windows.delete(screen);
      window.destroy();
    }
    const added = [...arrangement.open].filter((screen) => !windows.has(screen));
    for (const screen of added) this.register(screen, this.create(screen));
    for (const [screen, window] of windows) {
      window.load(this.desk[screen]);
      const mustMove = OUTPUT_ROLES.some((role) => role === screen) || !this.isOnHostDisplay(window);
      window.place(placementOf(screen, arrangement.assignment, arrangement.filled), again && mustMove);
    }
    if (added.length || filled !== arrangement.filled || assignment !== arrangement.assignment) this.raise();
    this.report();
  }

  /** Brings forward the window that the host works from. */
  raise(): void {
    (this.windows.get(this.arrangement.filled ? 'stage' : 'host') ?? this.host).raise();
  }

  private report(): void {
    const displays = this.arrangement.view();
    this.server.post({ t: 'displays', displays, roles: this.arrangement.roles });
    this.emit('changed');
  }

  private register(screen: WindowScreen, window: ScreenWindow): void {
    this.windows.set(screen, window);
    if (holdsSecrets(screen)) window.on('moved', () => this.keepOutOfSight(screen, window));
  }

  private isOnHostDisplay({ window }: ScreenWindow): boolean {
    return desktop.getDisplayMatching(window.getBounds()).id === this.arrangement.assignment.host.id;
  }

  /** Whether it was dragged there or thrown there, no window with secrets stays where the wrong people see it. */
  private keepOutOfSight(screen: WindowScreen, window: ScreenWindow): void {
    const { assignment, filled } = this.arrangement;
    const seenOn = OUTPUT_ROLES.find((role) => {
      const display = keptFrom(role, screen) && assignment[role];
      return display && overlaps(window.window.getBounds(), display.bounds, FRAME);
    });
    if (this.settling || !seenOn) return;
    window.place(placementOf(screen, assignment, filled), true);
    this.server.notify(
      'off-stage',
      'info',
      seenOn === 'stage'
        ? `Passwords stay off the stage’s display, so ${nameOf(screen)} moved back.`
        : `That display is for ${nameOf(seenOn)}, so ${nameOf(screen)} moved back.`,
    );
  }

  private displaysChanged(): void {
    // At once, before anything is worked out: the system is already moving windows to the displays that remain.
    const remaining = desktop.getAllDisplays().map(({ id }) => id);
    for (const [screen, { window }] of this.windows) {
      const safe = screen === 'host' && remaining.includes(this.arrangement.assignment.host.id);
      if (holdsSecrets(screen) && !safe) window.hide();
    }

    clearTimeout(this.settling);
    this.settling = setTimeout(() => {
      const displays = currentDisplays();
      this.settling = undefined;
      if (!displays.length) return;
      this.change((arrangement) => arrangement.setDisplays(displays), true);
      const { lost } = this.arrangement.view();
      for (const role of OUTPUT_ROLES) {
        if (lost.includes(role)) this.server.notify(`unplugged-${role}`, 'warning', UNPLUGGED[role]);
        else this.server.post({ t: 'clear-notice', id: `unplugged-${role}` });
      }
    }, SETTLE_MS);
  }
}
