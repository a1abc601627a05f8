import type { DeskButtons } from '../wire/buzzer-panel.ts';
import { watchGamepads } from './gamepads.ts';
import type { Link } from './link.ts';
import { signalSender } from './signals.ts';

/** These cannot become buzzers, so that the host can always get out of assigning by keyboard. */
const KEPT_FOR_THE_HOST = ['Escape', 'Tab', ''];

const takesText = (element: unknown) => element instanceof Element && element.matches(':read-write');

/** Passes on keyboard and gamepad buzzers from this window. Returns the codes of the buzzers that are down. */
export function listenForBuzzers(link: Link): ReadonlySet<string> {
  let wanted: DeskButtons = { keys: [], gamepads: false, learning: false };
  const held = new Set<string>();
  const send = signalSender(link);
  const signal = (control: string, down: boolean, time: number) =>
    send({ kind: 'keyboard', device: 'Keyboard', control, down }, time);

  function isBuzzer({ code, ctrlKey, metaKey, target }: KeyboardEvent): boolean {
    if (held.has(code)) return true;
    if (takesText(target)) return false;
    // A shortcut such as Ctrl+V is left alone, unless Ctrl is itself somebody's buzzer.
    const chord = (ctrlKey || metaKey) && ![code, ...held].some((key) => /^(Control|Meta)/.test(key));
    return !chord && (wanted.keys.includes(code) || (wanted.learning && !KEPT_FOR_THE_HOST.includes(code)));
  }

  function onKey(event: KeyboardEvent): void {
    if (wanted.learning && event.code === 'Escape') link.tell({ type: 'buzzer-learn', targets: [] });
    if (!isBuzzer(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.repeat) return;
    const down = event.type === 'keydown';
    if (down) held.add(event.code);
    else held.delete(event.code);
    signal(event.code, down, event.timeStamp);
  }
  window.addEventListener('keydown', onKey, true);
  window.addEventListener('keyup', onKey, true);

  const gamepads = watchGamepads(send, report);
  function report(): void {
    if (!wanted.keys.length && !wanted.gamepads) return;
    link.tell({
      type: 'buzzer-window',
      focused: document.hasFocus(),
      typing: takesText(document.activeElement),
      gamepads: gamepads.names(),
    });
  }
  window.addEventListener('focus', report);
  for (const name of ['focusin', 'focusout'])
    window.addEventListener(name, ({ target }) => takesText(target) && report());
  // A field that is taken off the page gives up the keyboard with no event.
  link.onFeed('race', ({ armed }) => armed && report());
  window.addEventListener('blur', (event) => {
    // Their releases will go to another window.
    for (const code of held) signal(code, false, event.timeStamp);
    held.clear();
    report();
  });
  link.on('status', report);
  link.onFeed('deskButtons', (buttons) => {
    wanted = buttons;
    gamepads.want(buttons.gamepads);
    report();
  });
  return held;
}
