import type { Link } from '../../show/client/link.ts';
import type { Action } from '../../show/wire/keys.ts';
import type { PresenterView } from '../../show/wire/presenter.ts';

export interface Taps {
  /** Why the last tap did nothing, for a few seconds. */
  missed: string | null;
  /** The handlers that make a button tap this action. */
  on(action: Action): { onPointerDown(): void; onClick(event: MouseEvent): void };
}

export interface Props {
  link: Link<'presenter'>;
  view: PresenterView;
  /** Null on a prompter. */
  taps: Taps | null;
  /** The presenter has covered the words on this screen. */
  covered: boolean;
}
