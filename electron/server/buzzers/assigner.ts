import { isDeepStrictEqual } from 'node:util';
import { type Button, type Signal, sameButton } from '../../../show/wire/buzzer-panel.ts';
import { isSeat } from '../../../show/wire/terms.ts';
import { isBuzzAsGamepad } from '../../devices/handsets.ts';
import { followPeople } from '../holders.ts';
import type { Parts } from '../parts.ts';
import { keyName } from './labels.ts';
import type { Roster } from './roster.ts';
import type { SettingsStore } from './settings.ts';
import { type SharedKeyboard, systemUseOf } from './shared-keyboard.ts';

/** One hit can set off a neighbouring pad, or come in on two ports. Only the first is learnt. */
const ECHO_MS = 60;

/** Press-to-assign. A player may have one button of each kind, and a button has one owner. */
export class Assigner {
  /** Whose presses are awaited, in turn. */
  queue: string[] = [];
  /** A key of the host's or the system's that the first in the queue has pressed, and has not been given. */
  withheld: Button | null = null;
  private keepHostKeys = false;
  private learnt: Signal[] = [];

  constructor(
    private readonly parts: Parts<'clearNotice' | 'notify' | 'show'>,
    private readonly settings: SettingsStore,
    private readonly roster: Roster,
    private readonly keyboard: SharedKeyboard,
  ) {}

  /** Skipping a player shortens the queue without starting afresh. */
  learn(targets: string[], keepHostKeys = false): void {
    if (!this.queue.length) this.learnt = [];
    this.keepHostKeys = keepHostKeys;
    this.withheld = null;
    this.queue = [...new Set(targets)];
  }

  /** True for a press that only repeats the one just learnt. */
  isEcho({ kind, at }: Signal): boolean {
    const last = this.learnt.at(-1);
    return kind === 'midi' && last?.kind === 'midi' && at - last.at < ECHO_MS;
  }

  /** Returns who has been given the button. Someone who presses twice does not take the next turn too. */
  pressed(signal: Signal): string | null {
    const [target, ...rest] = this.queue;
    if (!target || signal.kind === 'emulator' || this.learnt.some((one) => sameButton(one, signal)))
      return null;
    const { kind, device, control, travel } = signal;
    const button = { kind, device, control, travel };
    this.withheld = this.keepHostKeys && this.keyboard.objectionTo({ target, button }) ? button : null;
    if (this.withheld) return null;
    this.learnt.push(signal);
    this.queue = rest;
    this.assign(target, button);
    return target;
  }

  assign(target: string, given: Button): void {
    const button = given.kind === 'keyboard' ? { ...given, device: 'Keyboard' } : given;
    const { assignments } = this.settings.value;
    const loser = assignments.find((one) => one.target !== target && sameButton(one.button, button));
    const kindOf = ({ kind, device }: Button) =>
      kind === 'gamepad' && isBuzzAsGamepad(device) ? 'handset' : kind;
    const kept = assignments.filter(
      (one) =>
        !sameButton(one.button, button) && !(one.target === target && kindOf(one.button) === kindOf(button)),
    );
    const { people } = this.parts.show.order().seated;
    const holders = {
      ...this.settings.value.holders,
      ...(isSeat(target) && { [target]: people[target] }),
    };
    this.settings.change({ assignments: [...kept, { target, button }], holders });

    const name = this.roster.nameOf(target);
    const hostKey = this.keyboard.actionTakenBy({ target, button });
    const key = keyName(button.control, this.keyboard.layout);
    const systemUse = systemUseOf(button);
    if (loser) {
      this.parts.notify(
        'buzzer-moved',
        'info',
        `That button has moved from ${this.roster.nameOf(loser.target)} to ${name}.`,
      );
    } else if (hostKey) {
      const text = `That key was the host's “${hostKey}” (${key}). It now works only for ${name}.`;
      this.parts.notify('buzzer-key', 'warning', text);
    } else if (systemUse) {
      const text = `${key} ${systemUse}. Turn that shortcut off in the system’s settings, or give ${name} another key.`;
      this.parts.notify('buzzer-key', 'warning', text);
    }
  }

  /** Moves the buttons of anyone who has changed seats. */
  followPeople(): void {
    const { assignments, holders: before, followPeople: following } = this.settings.value;
    if (!assignments.some(({ target }) => isSeat(target))) return;
    const order = this.parts.show.order();
    // An evening has more people than buzzers, so those stay on the podiums.
    const { moves, holders, moved } = followPeople(before, order, following && !order.inEvening);
    if (!moved.length && isDeepStrictEqual(holders, before)) return;
    this.settings.change({
      holders,
      assignments: assignments.map((one) =>
        isSeat(one.target) ? { ...one, target: moves[one.target] } : one,
      ),
    });
    if (moved.some((seat) => assignments.some(({ target }) => target === seat))) {
      const text =
        'Players have changed seats, and their buzzers have gone with them. The Buzzers page shows who has which.';
      this.parts.notify('buzzers-follow', 'info', text);
    }
  }

  /** With no target, everyone's. With no kind, all of the target's. */
  forget(target?: string, kind?: string): void {
    const goes = (one: { target: string; button: Button }) =>
      (!target || one.target === target) && (!kind || one.button.kind === kind);
    this.settings.change({ assignments: this.settings.value.assignments.filter((one) => !goes(one)) });
    this.parts.clearNotice('buzzer-key');
  }
}
