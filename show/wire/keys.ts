/** `codes` are the `KeyboardEvent.code`s of a US keyboard. On another layout, a letter takes its action with it. */
export interface Key {
  cap: string;
  codes: readonly string[];
}

/** The name of what a key does. */
export type Action = string;
export type Keys = Record<Action, Key>;

/** For the first nine slides. F5 is left out, since presenters' clickers send it. */
export const SLIDE_KEYS: Keys = Object.fromEntries(
  [1, 2, 3, 4, 6, 7, 8, 9, 10].map((key, index) => [
    `slide-${index + 1}`,
    { cap: `F${key}`, codes: [`F${key}`] },
  ]),
);

/** The host's keys that every game shares. Page Down and Page Up are what a presenter's clicker sends. */
export const KEYS = {
  next: { cap: 'Space', codes: ['Space', 'PageDown', 'ArrowRight'] },
  right: { cap: 'R', codes: ['KeyR'] },
  wrong: { cap: 'W', codes: ['KeyW'] },
  close: { cap: 'C', codes: ['KeyC'] },
  illegal: { cap: 'I', codes: ['KeyI'] },
  giveaway: { cap: 'G', codes: ['KeyG'] },
  multiword: { cap: '⇧1', codes: ['Shift+Digit1'] },
  hyphenated: { cap: '⇧2', codes: ['Shift+Digit2'] },
  'made-up': { cap: '⇧3', codes: ['Shift+Digit3'] },
  form: { cap: '⇧4', codes: ['Shift+Digit4'] },
  gesture: { cap: '⇧5', codes: ['Shift+Digit5'] },
  opposite: { cap: '⇧6', codes: ['Shift+Digit6'] },
  pass: { cap: 'P', codes: ['KeyP'] },
  left: { cap: '[', codes: ['BracketLeft'] },
  'right-side': { cap: ']', codes: ['BracketRight'] },
  spare: { cap: 'N', codes: ['KeyN'] },
  'spare-all': { cap: '⇧N', codes: ['Shift+KeyN'] },
  undo: { cap: 'Z', codes: ['KeyZ', 'PageUp', 'ArrowLeft'] },
  redo: { cap: 'Y', codes: ['KeyY', 'Shift+KeyZ'] },
  pause: { cap: 'F', codes: ['KeyF'] },
  holding: { cap: 'B', codes: ['KeyB'] },
  monitor: { cap: 'M', codes: ['KeyM'] },
  hide: { cap: 'H', codes: ['KeyH'] },
  arm: { cap: 'A', codes: ['KeyA'] },
  clear: { cap: 'X', codes: ['KeyX'] },
  board: { cap: 'D', codes: ['KeyD'] },
  // The letters that are left are the ones that hosts use as buzzers.
  'crowd-top': { cap: '0', codes: ['Digit0'] },
  'crowd-code': { cap: '⇧0', codes: ['Shift+Digit0'] },
  skip: { cap: '⇧S', codes: ['Shift+KeyS'] },
  'copy-givers': { cap: '⇧M', codes: ['Shift+KeyM'] },
  'copy-board': { cap: '⇧B', codes: ['Shift+KeyB'] },
  shorten: { cap: '', codes: [] },
  'no-show-a': { cap: '', codes: [] },
  'no-show-b': { cap: '', codes: [] },
  ...SLIDE_KEYS,
} satisfies Keys;

export type CopyAction = 'copy-givers' | 'copy-board';
/** The host's page does these itself, since the clipboard is its own. */
export const isCopyKey = (action: Action | undefined): action is CopyAction =>
  action === 'copy-givers' || action === 'copy-board';

export function actionForKey(keys: Keys, code: string, shift: boolean): Action | undefined {
  const chord = shift ? `Shift+${code}` : code;
  return Object.keys(keys).find((action) => keys[action]?.codes.includes(chord));
}
