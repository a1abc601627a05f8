import type { SeatControls } from './no-host.ts';
import type { BuzzJob, ClockView } from './state.ts';
import type { PersonId, Seat, Team } from './terms.ts';
import type { TypedLine, Typing } from './typed.ts';

/** One line of a word list on a private screen or the host's desk. */
export interface Row {
  text: string;
  state: 'open' | 'current' | 'right' | 'used' | 'lost';
}

/** What a giver, and nobody else, is shown. */
export interface Secret {
  /** "The password is", "The answer is". */
  label: string;
  word: string;
  /** The list that the word belongs to, where the giver may see it all. */
  rows: Row[];
}

/** The part of a seat's page that a game decides. */
export interface Prompt {
  role: 'giver' | 'guesser' | 'watching';
  team: Team | null;
  /** It is this person's turn to speak. */
  up: boolean;
  headline: string;
  hint: string;
  secret: Secret | null;
  /** Public rows for those with no secret: first letters, or the clues given so far. */
  rows: Row[];
  /** The page may send `pass`, `play`, or `pick` with a row's number (from 1). */
  can: { pass: boolean; play: boolean; pick: boolean };
}

export interface SeatView extends Prompt {
  revision: number;
  seat: Seat;
  name: string;
  cluesLeft: number | null;
  clock: ClockView | null;
  /** The buzzer has a job for this person. */
  canBuzz: boolean;
  buzzFor: Exclude<BuzzJob['job'], 'answer' | 'host-race'> | null;
  typed: TypedLine[];
  typing: Typing | null;
  /** Null while there is a host. */
  controls: SeatControls | null;
  rehearsal: boolean;
}

/** For the phones of an evening's people while they have no seat. Each page shows its own line. */
export interface WaitingView {
  people: { id: PersonId; name: string; up: boolean; headline: string; hint: string }[];
}

/** The shared monitor. It has no secret until the host confirms that `givers` are the ones facing it. */
export interface GiversView {
  revision: number;
  givers: string[];
  confirmed: boolean;
  secret: Secret | null;
  clock: ClockView | null;
  rehearsal: boolean;
}
