import { app, session, shell } from 'electron';
import type { WindowScreen } from '../../show/wire/displays.ts';
import { SCREENS } from '../../show/wire/terms.ts';

const GRANTED = ['speaker-selection', 'clipboard-sanitized-write'];

export const WEB_PREFERENCES = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  spellcheck: false,
  backgroundThrottling: false,
  autoplayPolicy: 'no-user-gesture-required',
} as const satisfies Electron.WebPreferences;

interface Confinement {
  origin(): string;
  inspectStately: boolean;
  /** A page has asked for one of the show's screens as a window. */
  open(screen: WindowScreen): void;
}

/** Keeps every page on the show's own screens, with no more permissions than they need. */
export function confinePages({ origin, inspectStately, open }: Confinement): void {
  const pages = session.defaultSession;
  const ours = (address: string) => URL.parse(address)?.origin === origin();

  // The spelling checker would fetch its dictionaries from the internet.
  pages.setSpellCheckerLanguages([]);
  pages.setPermissionRequestHandler((_page, permission, answer, { requestingUrl }) =>
    answer(ours(requestingUrl) && GRANTED.includes(permission)),
  );
  // Passing the check for audio gives the output devices their names. The microphone is still refused above.
  pages.setPermissionCheckHandler(
    (_page, permission, from, { mediaType }) =>
      ours(from) && (GRANTED.includes(permission) || (permission === 'media' && mediaType === 'audio')),
  );
  pages.on('will-download', (_event, item) =>
    item.setSaveDialogOptions({ title: 'Save from Watchword', defaultPath: item.getFilename() }),
  );

  app.on('web-contents-created', (_event, page) => {
    // A page may reload itself, and nothing more: a file dropped on the stage would otherwise replace it.
    page.on('will-frame-navigate', (event) => {
      if (event.isMainFrame ? event.url !== page.getURL() : !ours(event.url)) event.preventDefault();
    });
    page.setWindowOpenHandler(({ url }) => {
      const screen = screenAt(url, origin());
      if (screen) open(screen);
      else if (inspectStately && isStately(url)) void shell.openExternal(url);
      return { action: 'deny' };
    });
  });
}

/** The screen that an address opens, if it is one of this show's. */
export function screenAt(address: string, origin: string): WindowScreen | undefined {
  const url = URL.parse(address);
  const screen = SCREENS.find((each) => url?.pathname === `/${each}`);
  return url?.origin === origin && screen !== 'crowd' ? screen : undefined;
}

const isStately = (address: string): boolean => URL.parse(address)?.origin === 'https://stately.ai';
