import { Refusal } from '../../../show/wire/refusal.ts';
import type { Parts } from '../parts.ts';
import { browserCheck } from './checks.ts';
import { COMMAND_FIELDS } from './commands.ts';

/** Displays without the desktop app, whose shell attaches itself with `serveShell` instead. */
export function displaysService(parts: Parts<'check' | 'clients' | 'command' | 'events' | 'options'>): void {
  if (parts.options.desktop) return;

  for (const type of Object.keys(COMMAND_FIELDS)) {
    parts.command(type, {
      run() {
        throw new Refusal(409, 'Only the desktop app can place windows. In a browser, use the Screens page.');
      },
    });
  }

  function check() {
    const stageOpen = parts.clients().some(({ screen, preview }) => screen === 'stage' && !preview);
    parts.check('displays', browserCheck(stageOpen));
  }
  parts.events.on('join', check).on('leave', check);
  check();
}
