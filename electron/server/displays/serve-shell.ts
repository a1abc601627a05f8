import { isDeepStrictEqual } from 'node:util';
import type { Displays } from '../../../show/wire/displays.ts';
import type { RunningServer } from '../start.ts';
import { addCommands } from './commands.ts';
import type { FromShell, ShellPort } from './protocol.ts';
import { ROLES_STORE } from './roles.ts';

/** The server's half of the desktop app: it keeps the roles and takes the commands, and the shell acts. */
export function serveShell(
  server: Pick<RunningServer, 'parts' | 'desk' | 'guestUrl'>,
  shell: ShellPort,
): void {
  const { parts } = server;
  const roles = parts.store('displays', ROLES_STORE);
  let displays: Displays = { displays: [], open: [], filled: false, lost: [] };
  addCommands(parts, shell, roles, () => displays);

  function receive(message: FromShell) {
    if (message.t === 'displays') {
      displays = message.displays;
      if (!isDeepStrictEqual(message.roles, roles.value)) roles.set(message.roles);
      parts.feed('displays', displays);
      parts.events.emit('displays', displays);
    }
    if (message.t === 'notice') parts.notify(message.id, message.level, message.text);
    if (message.t === 'clear-notice') parts.clearNotice(message.id);
    if (message.t === 'exposed' && !parts.show.view('host').hidden) {
      parts.send({ type: 'hide', on: true });
      parts.notify('exposed', 'info', 'The words are hidden, as the room may see your window. H shows them.');
    }
    if (message.t === 'suspend' && parts.show.state().clock?.running) {
      parts.send({ type: 'pause' });
      parts.notify('suspend', 'warning', 'The computer went to sleep, so the clock is held.');
    }
  }
  shell.listen(receive);
  shell.post({ t: 'ready', desk: server.desk, roles: roles.value, guestUrl: server.guestUrl });

  let wasOn: boolean | undefined;
  function tellOfGame() {
    const on = parts.show.state().awaiting !== 'start';
    if (on !== wasOn) shell.post({ t: 'game', on });
    wasOn = on;
  }
  parts.events.on('published', tellOfGame);
  tellOfGame();

  // A window is dropped when its seat is given a new address.
  parts.events.on('leave', ({ desk, screen }) => {
    if (!desk) return;
    const token = new URL(parts.network.address(screen, 'localhost')).searchParams.get('token') ?? '';
    const address = new URL(server.desk[screen]);
    address.searchParams.set('token', token);
    shell.post({ t: 'address', screen, address: address.href });
  });
}
