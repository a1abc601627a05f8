import type { DisplayIdentity, Displays, Output, Role } from '../../../show/wire/displays.ts';
import type { Addresses, Notice } from '../../../show/wire/feeds.ts';
import type { Screen } from '../../../show/wire/terms.ts';

/** Where each role was last. Null means that the host took the role away, so no display is to be found for it. */
export type SavedRoles = Partial<Record<Role, DisplayIdentity | null>>;

/** From the server's process to the desktop shell. */
export type ToShell =
  | { t: 'ready'; desk: Addresses['desk']; roles: SavedRoles; guestUrl?: string }
  | { t: 'failed'; reason: string }
  | { t: 'address'; screen: Screen; address: string }
  | { t: 'roles'; roles: SavedRoles }
  | { t: 'game'; on: boolean }
  | { t: 'open' | 'close'; screen: Output }
  | { t: 'fill'; on: boolean }
  | { t: 'identify' };

export type FromShell =
  | { t: 'displays'; displays: Displays; roles: SavedRoles }
  | ({ t: 'notice' } & Notice)
  | { t: 'clear-notice'; id: string }
  /** The room can see the host's window. */
  | { t: 'exposed' }
  | { t: 'suspend' }
  | { t: 'stop' };

export interface ShellPort {
  post(message: ToShell): void;
  listen(listener: (message: FromShell) => void): void;
}
