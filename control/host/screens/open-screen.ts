import type { Link } from '../../../show/client/link.ts';
import { type Output, openingWarning } from '../../../show/wire/displays.ts';
import { warnOfSecrets } from './SecretsWarning.tsx';

/**
 * Opens a screen as a window on this computer, asking first if that would put secrets beside the stage.
 * Call it straight from a click, or a browser will block the window. Rejects in plain words.
 */
export async function openScreen(link: Link, screen: Output): Promise<void> {
  const { displays, addresses } = link.feeds;
  if (displays) {
    const warning = openingWarning(displays, screen);
    if (warning && !(await warnOfSecrets(warning, 'Open it anyway'))) return;
    await link.send({ type: 'open-screen', screen, anyway: Boolean(warning) });
    return;
  }
  if (!addresses) throw new Error('Not connected to the show. Reconnecting…');
  const opened = window.open(addresses.desk[screen], `watchword-${screen}`, 'popup,width=960,height=540');
  if (!opened) throw new Error('The browser blocked the window. Allow pop-ups for this page and try again.');
  opened.focus();
}
