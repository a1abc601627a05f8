import type { Command } from './commands.ts';
import type { CrowdView } from './crowd.ts';
import type { Cue } from './cues.ts';
import type { HostView } from './host-view.ts';
import type { PresenterView } from './presenter.ts';
import type { GiversView, SeatView, WaitingView } from './seat-view.ts';
import type { StageView } from './stage-view.ts';
import type { Screen, Seat } from './terms.ts';

export type Views = {
  host: HostView;
  stage: StageView;
  stream: StageView;
  house: StageView;
  crowd: CrowdView;
  givers: GiversView;
  presenter: PresenterView;
  waiting: WaitingView;
} & Record<Seat, SeatView>;

export type ToServer = { t: 'command'; id: number; command: Command } | { t: 'ping'; sent: number };

export type ToScreen =
  | { t: 'view'; view: Views[Screen]; cues: Cue[] }
  | { t: 'cues'; cues: Cue[] }
  | { t: 'feed'; name: string; value: unknown }
  | { t: 'reply'; id: number; result?: unknown; error?: string }
  | { t: 'pong'; sent: number; now: number };

/** The socket closes with this when its address is wrong or has been revoked. */
export const CLOSE_REFUSED = 4401;
/** And with this when there is no room for another page. It may try again. */
export const CLOSE_FULL = 1013;
