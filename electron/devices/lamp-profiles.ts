import type { Lamp, LampProfile } from '../../show/wire/buzzer-panel.ts';
import type { readControl } from './midi-control.ts';

interface Profile {
  /** Sent on connecting, and on disconnecting. */
  onConnect?: number[];
  onDisconnect?: number[];
  paint(control: ReturnType<typeof readControl>, lamp: Lamp): number[] | null;
}

/** Novation and Akai share this palette: blue, white, dim red, green and red. */
const PALETTE: Record<Lamp, number> = { off: 0, ready: 45, first: 3, locked: 7, right: 21, wrong: 5 };

/** What a lamp with no colours shows. */
export const isLit = (lamp: Lamp): boolean => lamp === 'first' || lamp === 'right';

function launchpad(model: number): Profile {
  const programmerMode = (on: number) => [0xf0, 0x00, 0x20, 0x29, 0x02, model, 0x0e, on, 0xf7];
  return {
    onConnect: programmerMode(1),
    onDisconnect: programmerMode(0),
    // The buttons round the edge are controllers, and are lit as such.
    paint: ({ type, number }, lamp) => [type === 'cc' ? 0xb0 : 0x90, number, PALETTE[lamp]],
  };
}

const echo = (value: (lamp: Lamp) => number): Profile => ({
  paint({ type, channel, number }, lamp) {
    if (type === 'program') return null;
    const noteStatus = value(lamp) ? 0x90 : 0x80;
    return [(type === 'cc' ? 0xb0 : noteStatus) + channel - 1, number, value(lamp)];
  },
});

export const PROFILES: Record<LampProfile, Profile> = {
  none: { paint: () => null },
  'launchpad-mini-mk3': launchpad(0x0d),
  'launchpad-x': launchpad(0x0c),
  'apc-mini-mk2': {
    // Channel 7 is full brightness. The buttons beyond the 64 pads have one colour.
    paint({ type, number }, lamp) {
      if (type !== 'note') return null;
      return number < 64 ? [0x96, number, PALETTE[lamp]] : [0x90, number, Number(isLit(lamp))];
    },
  },
  echo: echo((lamp) => (isLit(lamp) ? 0x7f : 0)),
  'echo-colours': echo((lamp) => PALETTE[lamp]),
};

/** A Launchpad's first port. Windows calls it plain "MIDI", and older Linux "MIDI 1". */
const DAW_PORT = /\bDAW?\b|(^(LPMiniMK3|LPX) MIDI|Launchpad .* MIDI 1)( #\d+)?$/;

/** An unknown device gets no lamps until the host asks: a box that never reads can hang the sender. */
export function guessProfile(device: string): LampProfile {
  if (DAW_PORT.test(device)) return 'none';
  if (/LPMiniMK3|Launchpad Mini MK3/i.test(device)) return 'launchpad-mini-mk3';
  if (/\bLPX\b|Launchpad X/i.test(device)) return 'launchpad-x';
  if (/APC mini mk2/i.test(device)) return 'apc-mini-mk2';
  return /LPD8/i.test(device) ? 'echo' : 'none';
}
