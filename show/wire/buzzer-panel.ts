import type { Racer } from './buzzers.ts';
import { CUES, type CueName } from './cues.ts';
import type { BuzzJob } from './state.ts';

export const HOST_BUTTONS = ['right', 'wrong', 'illegal', 'next', 'undo', 'arm'] as const;
export const BUTTON_KINDS = ['midi', 'handset', 'keyboard', 'gamepad', 'emulator'] as const;
export type ButtonKind = (typeof BUTTON_KINDS)[number];

/** One button of one device. A MIDI `control` is `note:CHANNEL:NUMBER`, `cc:…` or `program:…`. */
export interface Button {
  kind: ButtonKind;
  device: string;
  control: string;
  /** A controller's value when let go and when pressed. */
  travel?: { rest: number; pressed: number };
}

/** A button going down or coming up, at a time on the server's time line. */
export interface Signal extends Button {
  down: boolean;
  at: number;
}

export const sameButton = (a: Button, b: Button): boolean =>
  a.kind === b.kind && a.device === b.device && a.control === b.control;

export const buttonId = ({ kind, device, control }: Button): string => `${kind}\n${device}\n${control}`;

export type Lamp = 'off' | 'ready' | 'first' | 'locked' | 'right' | 'wrong';

export const LAMP_PROFILES = {
  none: 'No lamps',
  'launchpad-mini-mk3': 'Launchpad Mini MK3',
  'launchpad-x': 'Launchpad X',
  'apc-mini-mk2': 'APC mini mk2',
  echo: 'Note echo, on or off',
  'echo-colours': 'Note echo, with colours',
} as const;
export type LampProfile = keyof typeof LAMP_PROFILES;

export const SWITCHED_JOBS = ['pass', 'have-it', 'review'] as const;
export type JobSwitches = Record<(typeof SWITCHED_JOBS)[number], boolean>;

/** The note that a lighting desk is sent for a cue. */
export const cueNote = (cue: CueName): number => 36 + CUES.indexOf(cue);

export type PortState = 'open' | 'idle' | 'busy' | 'flooded' | 'missing';

export interface DeviceLine {
  kind: ButtonKind;
  name: string;
  state: PortState;
  /** MIDI devices only. `port` is null while the lamps go to the output named like the device. */
  lamps?: { profile: LampProfile; port: string | null };
}

export type Finding = 'waiting' | 'good' | 'stuck' | 'bouncing' | 'doubled';

/** A player, or one of the host's buttons. */
export interface BuzzerLine {
  id: string;
  name: string;
  /** `hostKey` is a key that the host has lost to it. */
  buttons: (Button & { label: string; connected: boolean; hostKey: boolean; finding: Finding | null })[];
  phone: boolean;
  phoneFinding: Finding | null;
  down: boolean;
  lamp: Lamp;
  /** Locked out by the host. */
  barred: boolean;
  /** The worst that the latest buzzer check made of its buttons and phone. */
  finding: Finding | null;
}

/** All that the host is shown of the buzzers. */
export interface BuzzerPanel {
  state: 'closed' | 'armed' | 'won' | 'rearmed';
  job: BuzzJob | null;
  /** The game is waiting for a ruling on this buzz. */
  inGame: boolean;
  /** The latest race. The winner's `ms` counts from arming, the others' from the winner's press. */
  order: (Racer & { ms: number; tied: boolean })[];
  /** `early` is null until the race is armed. */
  falseStarts: (Racer & { early: number | null })[];
  players: BuzzerLine[];
  hostButtons: BuzzerLine[];
  /** Whose presses are awaited for assigning, in turn. */
  learning: string[];
  /** The key that the first of them has pressed and not been given, why not, and the letters that are free. */
  withheld: { button: Button; name: string; why: string; free: string[] } | null;
  checking: boolean;
  /** Whom `seat-top-two` would seat: nobody while tallies are level, and one beside a champion. */
  topTwo: { names: string[]; champion: string | null };
  /** The host's keys for the race, each empty if it has become a buzzer. */
  caps: Record<'arm' | 'clear', string>;
  devices: DeviceLine[];
  midi: 'off' | 'starting' | 'running' | 'unavailable';
  /** The kinds of device that this computer lacks the means to read. */
  unreadable: Record<'midi' | 'handset', boolean>;
  outputs: string[];
  jobs: JobSwitches;
  velocityFloor: number;
  /** A button goes with its person to another seat. */
  followPeople: boolean;
  lighting: { port: string | null; channel: number };
}

/** What the windows on the host's computer must listen for. */
export interface DeskButtons {
  keys: string[];
  gamepads: boolean;
  learning: boolean;
}

declare module './feeds.ts' {
  interface Feeds {
    buzzers: BuzzerPanel;
    deskButtons: DeskButtons;
  }
}
