import { ALL_KEYS } from '../../../show/games/definitions.ts';
import type { Button } from '../../../show/wire/buzzer-panel.ts';
import { isJudgeKey, type Layout, usCode } from '../../../show/wire/keyboard-layout.ts';
import type { Action, Key, Keys } from '../../../show/wire/keys.ts';
import { keyName } from './labels.ts';
import type { SettingsStore } from './settings.ts';

interface Assignment {
  target: string;
  button: Button;
}

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** A buzzer takes its key with Shift as well as without. */
const keyOf = (chord: string) => chord.replace('Shift+', '');

const actionsOn = (code: string): Action[] =>
  Object.entries(ALL_KEYS).flatMap(([action, { codes }]) => (codes.map(keyOf).includes(code) ? action : []));

/** Why the system makes a key a poor buzzer, if it does. */
export function systemUseOf({ kind, control }: Button): string | undefined {
  if (kind !== 'keyboard') return;
  if (control.startsWith('Shift')) return 'opens Sticky Keys on Windows when it is pressed five times';
  if (control.startsWith('Meta')) return 'opens the system’s own menus and shortcuts';
}

/** The one keyboard of the host and the players. A buzzer is a key's place, and a host's key is its letter. */
export class SharedKeyboard {
  layout: Layout = {};

  constructor(private readonly settings: SettingsStore) {}

  /** What the host could no longer do with this key. */
  actionTakenBy({ target, button }: Assignment): Action | undefined {
    return actionsOn(this.usCodeOf(button)).find((action) => action !== target);
  }

  /** Why a key should not be given to this target unasked, if there is a reason. */
  objectionTo(assignment: Assignment): string | undefined {
    const action = this.actionTakenBy(assignment);
    if (action) return `is the host’s key for “${action}”`;
    const { kind, control: code } = assignment.button;
    if (kind === 'keyboard' && isJudgeKey({ code, key: this.layout[code] ?? '' }))
      return 'is the host’s key for the judge’s assistant';
    return systemUseOf(assignment.button);
  }

  /** The letters that are neither the host's nor anybody's buzzer. */
  freeLetters(): string[] {
    const taken = this.settings.value.assignments.map(({ button }) => this.usCodeOf(button));
    return LETTERS.filter((letter) => !actionsOn(`Key${letter}`).length && !taken.includes(`Key${letter}`));
  }

  /** The host's keys, less those that are buzzers. An action with no key left has an empty cap. */
  keysLeft(): Keys {
    const buzzers = this.settings.value.assignments.filter(({ button }) => button.kind === 'keyboard');
    const entries = Object.entries(ALL_KEYS).map(([action, key]) => {
      const codes = key.codes.filter(
        (chord) =>
          !buzzers.some(({ target, button }) => target !== action && this.usCodeOf(button) === keyOf(chord)),
      );
      if (codes[0] === key.codes[0]) return [action, { cap: this.capOf(key), codes }];
      const own = buzzers.find(({ target }) => target === action)?.button.control;
      const cap = own ? keyName(own, this.layout) : keyName((codes[0] ?? '').replace('Shift+', '⇧'));
      return [action, { cap, codes }];
    });
    return Object.fromEntries(entries);
  }

  /** Where a bracket has no key of its own, the key in its place does its work, and is the one named. */
  private capOf({ cap, codes: [code = ''] }: Key): string {
    const mark = this.layout[code];
    const standsIn = mark && usCode(code, mark) === code && !Object.values(this.layout).includes(cap);
    return standsIn ? mark : cap;
  }

  private usCodeOf({ kind, control }: Button): string {
    return kind === 'keyboard' ? usCode(control, this.layout[control]) : '';
  }
}
