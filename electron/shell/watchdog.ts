import type { WebContents } from 'electron';

const PING_MS = 2000;
/** Counted in pings, not by the clock, so that a sleeping laptop is not taken for a frozen page. */
const MISSED_PINGS = 5;
const RELOAD_MS = 300;
const ERR_ABORTED = -3;

export type PageFailure = 'crashed' | 'froze';

interface WatchdogOptions {
  reload(): void;
  report(failure: PageFailure): void;
  /** Whether the page may stand still for now. */
  isSuspended(): boolean;
}

/**
 * Reloads a page that dies, freezes or fails to load. Electron's own `unresponsive` fires only on input,
 * which nobody gives the stage, so the page is asked for a sign of life instead.
 */
export function watchPage(page: WebContents, { reload, report, isSuspended }: WatchdogOptions): void {
  const reloadSoon = () => setTimeout(() => page.isDestroyed() || reload(), RELOAD_MS);
  let missed = 0;
  let frozen = false;

  const ping = setInterval(async () => {
    if (page.isDestroyed()) return clearInterval(ping);
    const pid = page.getOSProcessId();
    if (!pid || page.isCrashed() || !page.getURL() || isSuspended()) return;
    if (++missed > MISSED_PINGS) {
      frozen = true;
      return kill(pid);
    }
    await page.mainFrame.executeJavaScript('0').catch(() => {});
    missed = 0;
  }, PING_MS);

  page.on('render-process-gone', () => {
    report(frozen ? 'froze' : 'crashed');
    frozen = false;
    missed = 0;
    reloadSoon();
  });
  page.on('did-fail-load', (_event, code, _description, _url, isMainFrame) => {
    if (isMainFrame && code !== ERR_ABORTED) reloadSoon();
  });
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has just died by itself.
  }
}
