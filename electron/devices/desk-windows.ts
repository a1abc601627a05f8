import type { DeskButtons, DeviceLine, Signal } from '../../show/wire/buzzer-panel.ts';
import type { DeviceConfig, Devices, Fault, Listener } from './device.ts';
import { type HandsetReading, isBuzzAsGamepad } from './handsets.ts';

/** Focus takes a moment to pass from one window to the next. */
const FOCUS_GRACE_MS = 1500;

export interface WindowReport {
  focused: boolean;
  /** A text field has the keyboard. */
  typing: boolean;
  gamepads: string[];
}

/** The keyboard, gamepads and the on-screen emulator, which the app's own windows read. */
export class DeskWindows implements Devices {
  wanted: DeskButtons = { keys: [], gamepads: false, learning: false };
  private readonly windows = new Map<number, WindowReport>();
  private assignedPads: string[] = [];
  private unfocused = false;
  private grace: NodeJS.Timeout | undefined;

  constructor(
    private readonly listener: Listener,
    private readonly handsetReading: () => HandsetReading,
  ) {}

  configure({ buttons, listing, learning }: DeviceConfig): void {
    const of = (kind: string) => buttons.filter((button) => button.kind === kind);
    this.assignedPads = [...new Set(of('gamepad').map(({ device }) => device))];
    this.wanted = {
      keys: of('keyboard').map(({ control }) => control),
      gamepads: listing || learning || this.assignedPads.length > 0,
      learning,
    };
  }

  /** A Buzz! set counts as a gamepad only where it cannot be read directly, so that one press arrives once. */
  hear(signals: Signal[]): void {
    const twice = ['direct', 'soon'].includes(this.handsetReading());
    this.listener.signals(signals.filter(({ device }) => !(twice && isBuzzAsGamepad(device))));
  }

  /** A null report is a window that has closed. */
  report(window: number, report: WindowReport | null): void {
    if (report) this.windows.set(window, report);
    else if (!this.windows.delete(window)) return;
    clearTimeout(this.grace);
    if ([...this.windows.values()].some(({ focused }) => focused)) this.unfocused = false;
    else {
      this.grace = setTimeout(() => {
        this.unfocused = true;
        this.listener.changed();
      }, FOCUS_GRACE_MS).unref();
    }
    this.listener.changed();
  }

  lines(): DeviceLine[] {
    const plugged = [...this.windows.values()].flatMap(({ gamepads }) => gamepads);
    const offered = plugged.filter((name) => !isBuzzAsGamepad(name) || this.handsetReading() === 'none');
    const pads = [...new Set([...offered, ...this.assignedPads])];
    return [
      { kind: 'keyboard', name: 'Keyboard', state: this.wanted.keys.length ? 'open' : 'idle' },
      ...pads.map((name): DeviceLine => {
        if (!plugged.includes(name)) return { kind: 'gamepad', name, state: 'missing' };
        return { kind: 'gamepad', name, state: this.assignedPads.includes(name) ? 'open' : 'idle' };
      }),
    ];
  }

  faults(): Fault[] {
    const faults = this.lines()
      .filter(({ state }) => state === 'missing')
      .map(({ name }) => ({
        id: `missing-${name}`,
        text: `“${name}” is not answering.`,
        remedy: 'Plug it in and press any of its buttons once.',
      }));
    if (this.handsetReading() === 'direct' && this.assignedPads.some(isBuzzAsGamepad)) {
      faults.push({
        id: 'buzz-as-gamepad',
        text: 'Some Buzz! handsets were assigned as a gamepad, and are not heard now that the set is read directly.',
        remedy: 'Assign those players again.',
      });
    }
    if (this.unfocused && (this.wanted.keys.length || this.assignedPads.length)) {
      faults.push({
        id: 'focus',
        text: 'Keyboard and gamepad buzzers cannot be heard, because no Watchword window is in front.',
        remedy: 'Click on any Watchword window.',
      });
    }
    return faults;
  }

  faultsInARace(): Fault[] {
    const typing = [...this.windows.values()].some(({ focused, typing }) => focused && typing);
    if (!typing || !this.wanted.keys.length) return [];
    const text = 'Keyboard buzzers cannot be heard while a field is being typed in.';
    return [{ id: 'typing', text, remedy: 'Press Esc, or click outside it.' }];
  }

  /** Windows send each press at once, so it is enough to let the sockets be read. */
  drain(): Promise<void> {
    return new Promise((resolve) => setImmediate(resolve));
  }
}
