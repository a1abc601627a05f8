import type { Displays } from '../../../show/wire/displays.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { Parts } from '../parts.ts';
import { browserCheck, desktopCheck, pictureCheck, withHouse } from './checks.ts';
import { COMMAND_FIELDS } from './commands.ts';
import { LostScreens } from './lost-screens.ts';

/** Keeps preflight's `displays` line. The desktop app's shell adds the windows and their commands, with `serveShell`. */
export function displaysService(
  parts: Parts<'check' | 'clients' | 'command' | 'events' | 'feed' | 'options'>,
): void {
  let desktop: Displays | null = null;
  let overrides = { blackout: false, testCard: false };
  const lost = new LostScreens(parts, check);

  function check() {
    const placed = desktop ? desktopCheck(desktop) : browserCheck(lost.answering('stage').length > 0);
    const house = parts.clients().some(({ screen, preview }) => screen === 'house' && !preview);
    parts.feed('lostScreens', lost.list);
    parts.check(
      'displays',
      pictureCheck({ ...overrides, lost: lost.list }) ?? withHouse(placed, desktop, house),
    );
  }
  parts.events.on('overrides', (now) => {
    overrides = now;
    check();
  });
  parts.events.on('displays', (now) => {
    if (desktop?.open.includes('stream') && !now.open.includes('stream')) lost.windowClosed('stream');
    desktop = now;
    check();
  });
  for (const event of ['join', 'leave'] as const)
    parts.events.on(event, ({ screen }) => screen === 'house' && check());
  parts.command('forget-lost-screens', { run: () => lost.forget() });
  check();

  if (parts.options.desktop) return;
  for (const type of Object.keys(COMMAND_FIELDS)) {
    parts.command(type, {
      run() {
        throw new Refusal(409, 'Only the desktop app can place windows. In a browser, use the Screens page.');
      },
    });
  }
}
