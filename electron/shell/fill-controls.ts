import type { BrowserWindow } from 'electron';
import { fillKeyOn } from '../../show/wire/displays.ts';
import { markOf, usCode } from '../../show/wire/keyboard-layout.ts';

const SHOWN_MS = 4000;
const HINT = `html::after {
  content: "Double-click or press ${fillKeyOn(process.platform)} for the host’s controls"; position: fixed; z-index: 99; top: 16px;
  left: 50%; translate: -50%; padding: 10px 22px; border: 2px solid #ffc94d; border-radius: 30px;
  color: #f2f4fc; background: #0b0e1a; font: 600 18px system-ui, sans-serif; pointer-events: none }`;

/** In any window. Escape would not do: presenters' clickers send it. */
export function onFillKey({ webContents }: BrowserWindow, toggle: () => void): void {
  webContents.on('before-input-event', (event, { type, key, code, control, meta, isAutoRepeat }) => {
    if (code !== 'F11' && !(control && meta && usCode(code, markOf({ key, code })) === 'KeyF')) return;
    event.preventDefault();
    if (type === 'keyDown' && !isAutoRepeat) toggle();
  });
}

/** While the stage covers the controls, says how to get them back: at first, and whenever the mouse moves. */
export function addUnfillControls(stage: BrowserWindow, isFilled: () => boolean, toggle: () => void): void {
  const page = stage.webContents;
  let showing = false;

  async function hint() {
    if (showing || !isFilled()) return;
    showing = true;
    const key = await page.insertCSS(HINT).catch(() => '');
    setTimeout(() => {
      showing = false;
      if (!page.isDestroyed()) page.removeInsertedCSS(key).catch(() => {});
    }, SHOWN_MS);
  }

  stage.on('focus', hint).on('enter-full-screen', hint);
  page.on('before-mouse-event', (_event, { type, clickCount }) => {
    if (type === 'mouseMove') void hint();
    if (type === 'mouseUp' && clickCount === 2) toggle();
  });
}
