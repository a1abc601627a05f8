import { type Button, type Signal, sameButton } from '../../show/wire/buzzer-panel.ts';
import type { DeviceConfig } from './device.ts';
import type { MidiMessage } from './protocol.ts';

/** A controller is judged once it has been still for this long. */
const STILL_MS = 250;
const VALUES_KEPT = 600;
/** Shares of a pedal's travel. The gap between them keeps a trembling foot from pressing twice. */
const [DOWN_AT, UP_AT] = [0.6, 0.4];
/** Foot controller, expression, and the sustain to hold pedals: the controllers that may be continuous. */
const PEDALS = [4, 11, 64, 65, 66, 67, 68, 69];

/** Turns MIDI messages into presses and releases. */
export class MidiButtons {
  private readonly held = new Set<string>();
  private readonly moving = new Map<string, { values: number[]; timer: NodeJS.Timeout }>();

  constructor(
    private readonly config: () => DeviceConfig & { velocityFloor: number },
    /** Takes the press of a controller that has just been learnt. */
    private readonly learnt: (signals: Signal[]) => void,
  ) {}

  read({ device, bytes: [status = 0, number = 0, value = 0], at }: MidiMessage): Signal[] {
    const button = (type: string): Button => ({
      kind: 'midi',
      device,
      control: `${type}:${(status & 0x0f) + 1}:${number}`,
    });
    switch (status & 0xf0) {
      case 0x80:
        return [{ ...button('note'), down: false, at }];
      case 0x90:
        if (value > 0 && value < this.config().velocityFloor) return [];
        return [{ ...button('note'), down: value > 0, at }];
      case 0xc0:
        return tap(button('program'), at);
      case 0xb0:
        if (!this.config().learning) return this.follow(button('cc'), value, at);
        this.learn(button('cc'), number, value, at);
        return [];
      default:
        return [];
    }
  }

  /** After a replug or a spell of learning, what was known of each controller no longer holds. */
  forget(): void {
    this.held.clear();
    for (const { timer } of this.moving.values()) clearTimeout(timer);
    this.moving.clear();
  }

  private follow(button: Button, value: number, at: number): Signal[] {
    const assigned = this.config().buttons.find((other) => sameButton(other, button));
    if (!assigned) return [];
    const { rest, pressed } = assigned.travel ?? { rest: 0, pressed: 127 };
    const share = (value - rest) / (pressed - rest);
    const key = button.control + button.device;
    const wasDown = this.held.has(key);
    const down = wasDown ? share > UP_AT : share >= DOWN_AT;
    if (down === wasDown) return [];
    if (down) this.held.add(key);
    else this.held.delete(key);
    return [{ ...button, down, at }];
  }

  private learn(button: Button, controller: number, value: number, at: number): void {
    const key = button.control + button.device;
    const earlier = this.moving.get(key);
    clearTimeout(earlier?.timer);
    const values = [...(earlier?.values.slice(-VALUES_KEPT) ?? []), value];
    const timer = setTimeout(() => {
      const travel = learnTravel(controller, values);
      if (!travel) return;
      this.moving.delete(key);
      this.learnt(tap({ ...button, travel }, at));
    }, STILL_MS).unref();
    this.moving.set(key, { values, timer });
  }
}

const tap = (button: Button, at: number): Signal[] => [true, false].map((down) => ({ ...button, down, at }));

/**
 * Works out a controller's rest and pressed values from one press and release. Null if the values are
 * not those of a button: a fader on the move, or a pedal that is still held down.
 */
export function learnTravel(controller: number, values: number[]): Button['travel'] | null {
  const [first, rest] = [values[0], values.at(-1)];
  if (first === undefined || rest === undefined) return null;
  const pressed = values.reduce((a, b) => (Math.abs(b - rest) > Math.abs(a - rest) ? b : a));
  const span = Math.abs(pressed - rest);
  const twoWay = new Set(values).size === 2 && first !== rest;

  if (PEDALS.includes(controller)) {
    const cameBack = span >= 48 && Math.abs(first - rest) < span * 0.6;
    return (twoWay && span === 127) || cameBack ? { rest, pressed } : null;
  }
  // A pad sends how hard it was struck, so any value at all is a press.
  if (twoWay && rest === 0 && span >= 8) return { rest, pressed: 1 };
  return twoWay && span === 127 ? { rest, pressed } : null;
}
