import type { Notice } from './feeds.ts';
import type { Desk, HostView } from './host-view.ts';
import type { Action } from './keys.ts';
import type { ApiState } from './state.ts';

export interface StampedOffer {
  label: string;
  /** Sent back with the tap, which is refused if the offer is no longer about the same thing. */
  stamp: string;
}

/** What the presenter's handheld is sent. It holds the words in play, and none that are still to be dealt. */
export interface PresenterView
  extends Pick<ApiState, 'revision' | 'awaiting' | 'cluesLeft' | 'clock' | 'rehearsal'>,
    Pick<HostView, 'gameName' | 'unit' | 'podiums' | 'scoring' | 'turn' | 'eveningClock'>,
    Pick<HostView, 'hold' | 'cover' | 'spoiled' | 'repeat' | 'standIn' | 'monitor'>,
    Omit<Desk, 'forAnswer' | 'spareAll'> {
  /** The people of the game that is on, or else of the next. */
  seated: HostView['players'];
  offers: Partial<Record<Action, StampedOffer>>;
  /** What Next does: it may start a game, or take a cover down. */
  nextDoes: 'start' | 'uncover' | 'next';
  /** The players of the game that has interrupted, while it is on. */
  tallies: { id: string; name: string; tally: number }[] | null;
  /** A race is armed. */
  armed: boolean;
}

declare module './feeds.ts' {
  interface Feeds {
    /** The handheld is read-only. */
    prompter: boolean;
    /** What the desk is being told, as far as the presenter may know it. */
    alerts: Notice[];
    /** The givers' shared monitor is connected. */
    monitorInUse: boolean;
  }
}
