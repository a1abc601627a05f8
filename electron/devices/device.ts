import type { Button, ButtonKind, DeviceLine, Lamp, Signal } from '../../show/wire/buzzer-panel.ts';

/** What the show asks of its devices. */
export interface DeviceConfig {
  /** The assigned buttons, each with the lamp it should show. */
  buttons: (Button & { lamp: Lamp })[];
  /** The host is looking at the list of devices. */
  listing: boolean;
  /** A press on any button is wanted, assigned or not. */
  learning: boolean;
  /** A race is armed. */
  racing: boolean;
}

/** How devices tell the show what has happened. */
export interface Listener {
  /** Signals that were read together come together, so that none is favoured by its place. */
  signals(signals: Signal[]): void;
  changed(): void;
}

export interface Fault {
  id: string;
  text: string;
  remedy: string;
}

/** A family of devices. The show treats them all alike. */
export interface Devices {
  configure(config: DeviceConfig): void;
  lines(): DeviceLine[];
  faults(): Fault[];
  /** Resolves once every press made before the call has been passed on. */
  drain(): Promise<void>;
}

/** The smallest gap between two presses that each kind can be trusted to measure, in milliseconds. */
export const GRAIN_MS: Record<ButtonKind | 'phone', number> = {
  midi: 0.5,
  keyboard: 0.5,
  emulator: 0.5,
  handset: 4,
  gamepad: 4,
  phone: 8,
};

/** Milliseconds on a clock that every process of this computer shares. */
export const machineNow = (): number => Number(process.hrtime.bigint() / 1000n) / 1000;
