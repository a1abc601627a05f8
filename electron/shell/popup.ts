import { BrowserWindow, screen } from 'electron';
import { type DisplayView, nameOf, type Rect } from '../../show/wire/displays.ts';
import { WEB_PREFERENCES } from './confine.ts';
import { centred } from './placement.ts';

const STYLE = `
  body { box-sizing: border-box; height: 100vh; margin: 0; padding: 24px 28px; display: flex;
    flex-direction: column; gap: 12px; border: 2px solid #ffc94d; color: #f2f4fc; background: #151a2d;
    font: 16px/1.4 system-ui, sans-serif; color-scheme: dark }
  h1 { margin: 0; font-size: 22px; color: #ffc94d }
  p { flex: 1; margin: 0; overflow: auto; overflow-wrap: anywhere; white-space: pre-line }
  form { display: flex; gap: 10px; justify-content: end }
  button { padding: 9px 16px; border: 1px solid #ff8794; border-radius: 8px; font: inherit; font-weight: 600;
    color: #ff8794; background: none; cursor: pointer }
  button[autofocus] { border-color: #ffc94d; color: #0b0e1a; background: #ffc94d }
  :focus-visible { outline: 3px solid #ffc94d; outline-offset: 2px }
  .number { margin: auto; text-align: center; font-size: 24px }
  .number b { display: block; font-size: 190px; line-height: 1; color: #ffc94d }`;

const IDENTIFY_MS = 4000;

const ANSWER = `new Promise((resolve) => addEventListener('submit', (event) => {
  event.preventDefault();
  resolve(event.submitter.value === 'yes');
}))`;

const asHtml = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** A small window of the shell's own. It needs no server and, unlike a native dialog, blocks nothing. */
function openPopup(title: string, html: string, options: Rect & { focusable?: boolean }): BrowserWindow {
  const popup = new BrowserWindow({
    ...options,
    title,
    frame: false,
    resizable: false,
    backgroundColor: '#151a2d',
    webPreferences: WEB_PREFERENCES,
  });
  popup.setAlwaysOnTop(true, 'screen-saver', 1);
  const page = `<!doctype html><html lang="en"><meta charset="utf-8"><title>${asHtml(title)}</title>
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
    <style>${STYLE}</style>${html}`;
  popup.loadURL(`data:text/html,${encodeURIComponent(page)}`).catch(() => {});
  return popup;
}

interface Question {
  title: string;
  text: string;
  /** The harmless answer, which Space, Enter and Escape all give. */
  no: string;
  yes?: string;
}

export async function ask({ title, text, no, yes }: Question, over?: Rect): Promise<boolean> {
  const html = `<h1>${asHtml(title)}</h1><p>${asHtml(text)}</p><form>
    ${yes ? `<button value="yes">${asHtml(yes)}</button>` : ''}<button autofocus>${asHtml(no)}</button></form>`;
  const popup = openPopup(title, html, centred(over ?? screen.getPrimaryDisplay().workArea, 540, 250));
  const agreed = await new Promise<boolean>((resolve) => {
    popup.once('closed', () => resolve(false));
    popup.webContents.on('before-input-event', (_event, { key }) => key === 'Escape' && resolve(false));
    popup.webContents.executeJavaScript(ANSWER).then(resolve, () => resolve(false));
  });
  if (!popup.isDestroyed()) popup.destroy();
  return agreed;
}

/** Shows each display its number for a moment, without taking the host's keys. */
export function identify(displays: DisplayView[]): void {
  for (const { number, role, bounds } of displays) {
    const html = `<div class="number"><b>${number}</b>${asHtml(role ? nameOf(role) : 'not in use')}</div>`;
    const popup = openPopup(`Display ${number}`, html, { ...centred(bounds, 380, 320), focusable: false });
    setTimeout(() => popup.isDestroyed() || popup.destroy(), IDENTIFY_MS);
  }
}
