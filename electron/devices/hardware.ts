import { join } from 'node:path';
import type { BuzzerPanel, DeviceLine, Signal } from '../../show/wire/buzzer-panel.ts';
import { type DeviceConfig, type Devices, type Fault, type Listener, machineNow } from './device.ts';
import type { HandsetReading } from './handsets.ts';
import { hardwareFaults } from './hardware-faults.ts';
import { isLit } from './lamp-profiles.ts';
import { MidiButtons } from './midi-buttons.ts';
import { type LampSettings, MidiLamps } from './midi-lamps.ts';
import type { CaptureReport, FromCapture, ToCapture } from './protocol.ts';
import { Supervised } from './supervised.ts';

/** A race is not kept waiting longer than this for a capture process that has stalled. */
const DRAIN_MS = 250;

export interface HardwareOptions {
  /** The folder that holds the built scripts. */
  scripts: string;
  now(): number;
  settings(): LampSettings & { velocityFloor: number };
}

/** MIDI devices and Buzz! handsets. No process runs until one of them is assigned or looked for. */
export class Hardware implements Devices {
  readonly lamps: MidiLamps;
  private readonly capture: Supervised<ToCapture, FromCapture>;
  private readonly midiButtons: MidiButtons;
  private readonly draining = new Map<number, () => void>();
  /** From the capture process's time line to the show's. */
  private readonly shift: number;
  private lastDrain = 0;
  private report: CaptureReport | null = null;
  private config: DeviceConfig = { buttons: [], listing: false, learning: false, racing: false };

  constructor(
    options: HardwareOptions,
    private readonly listener: Listener,
  ) {
    // The best of several readings, in case the process is put aside in the middle of one.
    this.shift = Math.max(...[1, 2, 3, 4, 5].map(() => options.now() - machineNow()));
    this.lamps = new MidiLamps(join(options.scripts, 'lamps.js'), options.settings, listener.changed);
    this.midiButtons = new MidiButtons(
      () => ({ ...this.config, velocityFloor: options.settings().velocityFloor }),
      (signals) => this.forward(signals),
    );
    this.capture = new Supervised(join(options.scripts, 'capture.js'), {
      message: (message) => this.receive(message),
      died: () => {
        this.midiButtons.forget();
        listener.changed();
      },
    });
  }

  get midi(): BuzzerPanel['midi'] {
    if (!this.capture.wanted) return 'off';
    if (!this.report) return 'starting';
    return this.report.ports ? 'running' : 'unavailable';
  }

  get unreadable(): BuzzerPanel['unreadable'] {
    return { midi: this.report?.ports === null, handset: this.report?.handsets === null };
  }

  get handsetReading(): HandsetReading {
    const states = Object.values(this.report?.handsets ?? {});
    if (states.includes('open')) return 'direct';
    if (this.config.learning) return this.report?.all ? 'none' : 'soon';
    return states.includes('idle') ? 'possible' : 'none';
  }

  get outputs(): string[] {
    return this.report?.outputs ?? [];
  }

  configure(config: DeviceConfig): void {
    if (config.learning !== this.config.learning) this.midiButtons.forget();
    this.config = config;
    const ports = this.assigned('midi');
    const handsets = Object.fromEntries(this.assigned('handset').map((set) => [set, this.handsetLamps(set)]));
    const needed = config.listing || config.learning || ports.length || Object.keys(handsets).length;
    if (!needed) this.report = null;
    this.lamps.configure(config, Object.keys(this.report?.ports ?? {}));
    const { learning: all, listing, racing } = config;
    this.capture.configure(needed ? { t: 'configure', all, listing, racing, ports, handsets } : null);
  }

  lines(): DeviceLine[] {
    const { report } = this;
    if (!report) return [];
    return (['midi', 'handset'] as const).flatMap((kind) => {
      const states = (kind === 'midi' ? report.ports : report.handsets) ?? {};
      return [...new Set([...Object.keys(states), ...this.assigned(kind)])].map((name) => ({
        kind,
        name,
        state: (Object.hasOwn(states, name) && states[name]) || 'missing',
        lamps: kind === 'midi' ? this.lamps.choiceFor(name) : undefined,
      }));
    });
  }

  faults(): Fault[] {
    const { buttons, learning } = this.config;
    const inUse = this.lines().filter(
      ({ name }) => learning || buttons.some(({ device }) => device === name),
    );
    return [...hardwareFaults(inUse, this.unreadable, this.capture.down), ...this.lamps.faults()];
  }

  drain(): Promise<void> {
    if (!this.report || this.capture.down) return Promise.resolve();
    const id = ++this.lastDrain;
    return new Promise((resolve) => {
      const done = () => {
        clearTimeout(overdue);
        this.draining.delete(id);
        resolve();
      };
      const overdue = setTimeout(done, DRAIN_MS);
      this.draining.set(id, done);
      this.capture.send({ t: 'drain', id });
    });
  }

  async close(): Promise<void> {
    await Promise.all([this.capture.stop(), this.lamps.close()]);
  }

  private assigned(kind: 'midi' | 'handset'): string[] {
    return [
      ...new Set(this.config.buttons.filter((button) => button.kind === kind).map(({ device }) => device)),
    ];
  }

  private handsetLamps(set: string): boolean[] {
    const lit = this.config.buttons.filter(({ device, lamp }) => device === set && isLit(lamp));
    return [1, 2, 3, 4].map((handset) => lit.some(({ control }) => control.startsWith(`${handset}:`)));
  }

  private receive(message: FromCapture): void {
    if (message.t === 'drained') this.draining.get(message.id)?.();
    else if (message.t === 'midi')
      this.forward(message.messages.flatMap((one) => this.midiButtons.read(one)));
    else if (message.t === 'handsets')
      this.forward(message.changes.map((change) => ({ ...change, kind: 'handset' })));
    else {
      const plugged = (report: CaptureReport | null) => Object.keys(report?.ports ?? {}).join();
      if (plugged(message) !== plugged(this.report)) this.midiButtons.forget();
      this.report = message;
      this.listener.changed();
    }
  }

  private forward(signals: Signal[]): void {
    if (!signals.length) return;
    this.listener.signals(signals.map((signal) => ({ ...signal, at: signal.at + this.shift })));
    for (const signal of signals) if (signal.kind === 'midi' && !signal.down) this.lamps.repaint(signal);
  }
}
