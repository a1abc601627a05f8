import type { Output } from 'midi';
import type { Lamp } from '../../show/wire/buzzer-panel.ts';
import { PROFILES } from './lamp-profiles.ts';
import { readControl } from './midi-control.ts';
import { listPorts, type MidiLibrary, openPort } from './midi-library.ts';
import { PortNames, pairingName, stableName } from './port-names.ts';
import type { LampConfig, LampsReport } from './protocol.ts';

interface OpenPort extends LampConfig {
  output: Output;
  plug: string;
  broken: boolean;
}

/** Keeps the lamps of MIDI devices as configured, sending only what changes, and all of it after a replug. */
export class MidiOutputs {
  private readonly names: PortNames;
  private readonly open = new Map<string, OpenPort>();
  private config: LampConfig[] = [];
  failures: LampsReport['failures'] = {};

  constructor(
    private readonly library: MidiLibrary | null,
    platform: NodeJS.Platform,
  ) {
    this.names = new PortNames((name) => stableName(name, platform));
  }

  configure(config: LampConfig[]): void {
    const withoutLamps = (list: LampConfig[]) => list.map(({ port, profile }) => port + profile).join();
    const onlyLamps = withoutLamps(config) === withoutLamps(this.config);
    this.config = config;
    if (onlyLamps) this.paintAll();
    else this.poll();
  }

  poll(): void {
    const ports = this.names.update(listPorts(this.library?.Output) ?? []);
    for (const open of this.open.values()) {
      if (!ports.some(({ plug }) => plug === open.plug)) open.broken = true;
      if (open.broken || !this.isNeeded(open)) this.disconnect(open);
    }
    this.failures = {};
    for (const wanted of this.config.filter(({ port }) => !this.open.has(port))) {
      const found =
        ports.find(({ name }) => name === wanted.port) ??
        ports.find(({ name }) => pairingName(name) === pairingName(wanted.port));
      if (!found) this.failures[wanted.port] = 'missing';
      else if (!this.connect(wanted, found.index, found.plug)) this.failures[wanted.port] = 'busy';
    }
    this.paintAll();
  }

  /** Some pads put out their own lamp when they are let go. */
  repaint(port: string, control: string): void {
    const open = this.open.get(port);
    const lamp = open?.lamps[control];
    if (open && lamp) this.paintOne(open, control, lamp);
  }

  send(port: string, bytes: number[] | null | undefined): void {
    const open = this.open.get(port);
    if (!open || open.broken || !bytes) return;
    try {
      open.output.sendMessage(bytes);
    } catch {
      open.broken = true;
    }
  }

  private connect(wanted: LampConfig, index: number, plug: string): boolean {
    const { library } = this;
    const output = library && openPort(() => new library.Output(), index);
    if (!output) return false;
    this.open.set(wanted.port, { ...wanted, lamps: {}, output, plug, broken: false });
    this.send(wanted.port, PROFILES[wanted.profile].onConnect);
    return true;
  }

  private disconnect(open: OpenPort): void {
    this.paint(open, {});
    this.send(open.port, PROFILES[open.profile].onDisconnect);
    open.output.destroy();
    this.open.delete(open.port);
    // Another port may lead to the same unit, which has just left our mode.
    const { onConnect } = PROFILES[open.profile];
    for (const other of this.open.values()) {
      if (!onConnect || other.profile !== open.profile || !this.isNeeded(other)) continue;
      this.send(other.port, onConnect);
      other.lamps = {};
    }
  }

  private isNeeded(open: OpenPort): boolean {
    return this.config.some(({ port, profile }) => port === open.port && profile === open.profile);
  }

  private paintAll(): void {
    for (const { port, lamps } of this.config) {
      const open = this.open.get(port);
      if (open) this.paint(open, lamps);
    }
  }

  private paint(open: OpenPort, lamps: Record<string, Lamp>): void {
    for (const control of Object.keys({ ...open.lamps, ...lamps })) {
      const lamp = lamps[control] ?? 'off';
      if (lamp !== open.lamps[control]) this.paintOne(open, control, lamp);
    }
    open.lamps = lamps;
  }

  private paintOne({ port, profile }: OpenPort, control: string, lamp: Lamp): void {
    this.send(port, PROFILES[profile].paint(readControl(control), lamp));
  }
}
