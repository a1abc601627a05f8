import type { Lamp, LampProfile, PortState } from '../../show/wire/buzzer-panel.ts';

/** How often each process looks for devices and reports. Its report is also its heartbeat. */
export const POLL_MS = 1000;

export type PortStates = Record<string, Exclude<PortState, 'missing'>>;

/** Times are `machineNow`'s. */
export interface MidiMessage {
  device: string;
  bytes: number[];
  at: number;
}

export interface HandsetChange {
  device: string;
  control: string;
  down: boolean;
  at: number;
}

export interface CaptureConfig {
  t: 'configure';
  /** Opens every port and every set of handsets. */
  all: boolean;
  /** Looks for handsets even if none is wanted. */
  listing: boolean;
  racing: boolean;
  ports: string[];
  /** For each set of handsets that is wanted, its four lamps. */
  handsets: Record<string, boolean[]>;
}

export type ToCapture = CaptureConfig | { t: 'drain'; id: number };

export interface CaptureReport {
  t: 'report';
  /** Everything that could be opened has been. */
  all: boolean;
  /** Null when this computer has no MIDI system. */
  ports: PortStates | null;
  outputs: string[];
  /** Null when the library that reads USB devices does not load. */
  handsets: PortStates | null;
}

export type FromCapture =
  | CaptureReport
  | { t: 'midi'; messages: MidiMessage[] }
  | { t: 'handsets'; changes: HandsetChange[] }
  | { t: 'drained'; id: number };

export interface LampConfig {
  /** An output's name, or the name of the input that it belongs with. */
  port: string;
  profile: LampProfile;
  /** By control. */
  lamps: Record<string, Lamp>;
}

export type ToLamps =
  | { t: 'configure'; ports: LampConfig[] }
  | { t: 'repaint'; port: string; control: string }
  | { t: 'send'; port: string; bytes: number[] };

export interface LampsReport {
  t: 'report';
  /** The wanted ports that are not working. */
  failures: Record<string, 'missing' | 'busy'>;
}
