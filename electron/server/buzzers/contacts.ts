import { type Button, buttonId, type Signal } from '../../../show/wire/buzzer-panel.ts';

/** One hit of a drum pad may fire twice within this long, and a switch may chatter as it opens. */
const MASK_MS = { afterPress: 60, afterRelease: 10 };

/** Knows which buttons are down, and tells a press from a bounce. */
export class Contacts {
  private readonly buttons = new Map<string, { down: boolean; pressedAt: number; releasedAt: number }>();

  hear(signal: Signal): 'press' | 'bounce' | 'release' {
    const { kind, down, at } = signal;
    const never = Number.NEGATIVE_INFINITY;
    const contact = this.buttons.get(buttonId(signal)) ?? { down, pressedAt: never, releasedAt: never };
    this.buttons.set(buttonId(signal), contact);
    contact.down = down;
    if (!down) {
      contact.releasedAt = at;
      return 'release';
    }
    const soon =
      at - contact.pressedAt < MASK_MS.afterPress || at - contact.releasedAt < MASK_MS.afterRelease;
    // Keyboards and screens do their own debouncing.
    if (soon && kind !== 'keyboard' && kind !== 'emulator') return 'bounce';
    contact.pressedAt = at;
    return 'press';
  }

  /** When it was pressed, if it is still down. */
  downSince(button: Button): number | null {
    const contact = this.buttons.get(buttonId(button));
    return contact?.down ? contact.pressedAt : null;
  }

  /** A device that is unplugged sends no releases. */
  release(button: Button): void {
    this.buttons.delete(buttonId(button));
  }
}
