import { type Button, cueNote, type LampProfile } from '../../show/wire/buzzer-panel.ts';
import type { Cue } from '../../show/wire/cues.ts';
import type { DeviceConfig, Fault } from './device.ts';
import { guessProfile } from './lamp-profiles.ts';
import type { LampConfig, LampsReport, ToLamps } from './protocol.ts';
import { Supervised } from './supervised.ts';

const NOTE_MS = 100;

export interface LampSettings {
  lamps: { device: string; profile: LampProfile; port: string | null }[];
  lighting: { port: string | null; channel: number };
}

/** All that goes out over MIDI: the buzzers' lamps, and cues for a lighting desk. */
export class MidiLamps {
  private readonly process: Supervised<ToLamps, LampsReport>;
  private failures: LampsReport['failures'] = {};
  private ports: LampConfig[] = [];

  constructor(
    script: string,
    private readonly settings: () => LampSettings,
    changed: () => void,
  ) {
    this.process = new Supervised(script, {
      message: ({ failures }) => {
        this.failures = failures;
        changed();
      },
      died: changed,
    });
  }

  choiceFor(device: string): { profile: LampProfile; port: string | null } {
    const chosen = this.settings().lamps.find((choice) => choice.device === device);
    return { profile: chosen?.profile ?? guessProfile(device), port: chosen?.port ?? null };
  }

  configure({ buttons, learning }: DeviceConfig, plugged: string[]): void {
    const ports = new Map<string, LampConfig>();
    for (const device of plugged) {
      const { profile, port } = this.choiceFor(device);
      const own = buttons.filter((button) => button.kind === 'midi' && button.device === device);
      // A Launchpad numbers its pads by its mode, so it must be in ours before a pad is learnt.
      if (profile === 'none' || !(own.length || learning)) continue;
      const name = port ?? device;
      const lamps = {
        ...ports.get(name)?.lamps,
        ...Object.fromEntries(own.map(({ control, lamp }) => [control, lamp])),
      };
      ports.set(name, { port: name, profile, lamps });
    }
    const desk = this.settings().lighting.port;
    if (desk && !ports.has(desk)) ports.set(desk, { port: desk, profile: 'none', lamps: {} });
    this.ports = [...ports.values()];
    if (!ports.size) this.failures = {};
    this.process.configure(ports.size ? { t: 'configure', ports: this.ports } : null);
  }

  repaint({ device, control }: Button): void {
    const { profile, port } = this.choiceFor(device);
    if (profile === 'echo') this.process.send({ t: 'repaint', port: port ?? device, control });
  }

  cue({ name }: Cue): void {
    const { port, channel } = this.settings().lighting;
    if (!port) return;
    const send = (status: number, velocity: number) =>
      this.process.send({ t: 'send', port, bytes: [status + channel - 1, cueNote(name), velocity] });
    send(0x90, 0x7f);
    setTimeout(() => send(0x80, 0), NOTE_MS).unref();
  }

  faults(): Fault[] {
    if (this.process.down) {
      const remedy = 'They are being started again. If this repeats, choose “No lamps” for the device.';
      return [{ id: 'lamps', text: 'The lamps have stopped answering.', remedy }];
    }
    return this.ports
      .filter(({ port }) => Object.hasOwn(this.failures, port))
      .map(({ port, profile }) => ({
        id: `output-${port}`,
        text: `The MIDI output for ${profile === 'none' ? 'the lighting desk' : 'lamps'}, “${port}”, is ${this.failures[port]}.`,
        remedy: 'Plug it in, close any program that is using it, or choose another on the Buzzers page.',
      }));
  }

  close(): Promise<void> {
    return this.process.stop();
  }
}
