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
    Pick<HostView, 'gameName' | 'unit' | 'podiums' | 'scoring' | 'turn' | 'eveningClock' | 'judged'>,
    Pick<HostView, 'hold' | 'cover' | 'overlay' | 'spoiled' | 'repeat' | 'standIn' | 'monitor'>,
    Omit<Desk, 'forAnswer' | 'spareAll'> {
  /** Who will play, when Next starts a game. */
  toPlay: HostView['players'] | null;
  /** When the interval or video that is up will end, in wall-clock milliseconds. */
  slideEndsAt: number | null;
  offers: Partial<Record<Action, StampedOffer>>;
  /** The players of the game that has interrupted, while it is on. */
  tallies: { id: string; name: string; tally: number }[] | null;
  /** A race is armed. */
  armed: boolean;
}

/** What the room sees in place of the show. */
export const coverInWords = ({ cover, overlay }: Pick<HostView, 'cover' | 'overlay'>): string =>
  overlay ? `“${overlay}”` : `the ${cover} screen`;

declare module './feeds.ts' {
  interface Feeds {
    /** The handheld is read-only. */
    prompter: boolean;
    /** What the desk is being told, as far as the presenter may know it. */
    alerts: Notice[];
    /** The laptop's wall clock, as the page joins. A phone's own may be set differently. */
    laptopTime: number;
    /** The givers' shared monitor is connected. */
    monitorInUse: boolean;
  }
}
