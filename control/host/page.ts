import type { Link } from '../../show/client/link.ts';
import type { HostView } from '../../show/wire/host-view.ts';

/** What every page and strip of the host's window is given. */
export interface PageProps {
  link: Link<'host'>;
  view: HostView;
}
