import { ALL_KEYS } from '../../../show/games/definitions.ts';
import type { Button } from '../../../show/wire/buzzer-panel.ts';
import type { Action, Keys } from '../../../show/wire/keys.ts';
import { keyName } from './labels.ts';

interface Assignment {
  target: string;
  button: Button;
}

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** A buzzer takes its key with Shift as well as without. */
const keyOf = (chord: string) => chord.replace('Shift+', '');

const actionsOn = (code: string): Action[] =>
  Object.entries(ALL_KEYS).flatMap(([action, { codes }]) => (codes.map(keyOf).includes(code) ? action : []));

/** What the host could no longer do with this key. */
export const actionTakenBy = ({ target, button }: Assignment): Action | undefined =>
  button.kind === 'keyboard' ? actionsOn(button.control).find((action) => action !== target) : undefined;

/** The letters that are neither the host's nor anybody's buzzer. */
export const freeLetters = (assignments: Assignment[]): string[] =>
  LETTERS.filter((letter) => {
    const code = `Key${letter}`;
    return !actionsOn(code).length && !assignments.some(({ button }) => button.control === code);
  });

/** The host's keys, less those that are buzzers. An action with no key left has an empty cap. */
export function keysLeft(assignments: Assignment[]): Keys {
  const keys = assignments.filter(({ button }) => button.kind === 'keyboard');
  const entries = Object.entries(ALL_KEYS).map(([action, key]) => {
    const codes = key.codes.filter(
      (chord) => !keys.some(({ target, button }) => target !== action && button.control === keyOf(chord)),
    );
    if (codes[0] === key.codes[0]) return [action, { ...key, codes }];
    const next = keys.find(({ target }) => target === action)?.button.control ?? codes[0] ?? '';
    return [action, { ...key, codes, cap: keyName(next.replace('Shift+', '⇧')) }];
  });
  return Object.fromEntries(entries);
}
