import type { Racer } from './buzzers.ts';
import type { Champion, Command } from './commands.ts';
import type { Action } from './keys.ts';
import type { Row } from './seat-view.ts';
import type { Cover, Picture } from './stage-view.ts';
import type { ApiState, Pots, Segment } from './state.ts';
import type { Format, Players } from './terms.ts';
import type { Judged } from './typed.ts';

/** What one of the host's keys would do now. */
export interface Offer {
  label: string;
  command: Command;
}

/** The part of the host's page that a game decides. Only `word`, `answer`, `also` and `rows` hold secrets. */
export interface Desk {
  heading: string;
  say: string;
  upNext: string;
  wordLabel: string;
  word: string | null;
  answerLabel: string;
  answer: string | null;
  /** The guess is at an answer, and not at a word whose clues a giver chooses. */
  forAnswer: boolean;
  /** What swapping all the material in play is called. */
  spareAll: string;
  also: string[];
  rows: (Row & { action?: Action })[];
  /** The buttons of this part of the game, in order. They keep their places while they cannot be used. */
  buttons: { action: Action; label: string }[];
}

export interface LogLine {
  /** Wall-clock milliseconds. */
  wall: number;
  text: string;
  undone: boolean;
}

export type Hold = 'pause' | 'undo' | 'recovery' | 'sleep';

export interface Standing {
  unit: string;
  pots: Pots;
  champion: Champion | null;
  /** A pot has moved from its opening value, or the champion has a total. */
  carries: boolean;
  /** What looks like a slip in the rules or the pots. */
  cautions: string[];
}

/** The game that can interrupt another. */
export interface InterruptionView {
  name: string;
  on: boolean;
  /** Starts it, or ends it if it is on. */
  toggle: Offer;
  /** `typed` is empty for someone who goes by their seat's name. */
  players: (Racer & { typed: string; tally: number })[];
}

/** How the evening is running. Times are wall-clock milliseconds. */
export interface EveningClock {
  /** Null until the first game begins. */
  startedAt: number | null;
  slotMs: number | null;
  endedAt: number | null;
  /** When the game or slide that is on should end, at tonight's pace. */
  now: { endsAt: number } | null;
  /** What follows it, at that pace. */
  laterMs: number;
}

export interface HostView extends Pick<Picture, 'podiums' | 'scoring' | 'turn' | 'bed'> {
  state: ApiState;
  gameName: string;
  unit: string;
  players: Players;
  desk: Desk;
  /** Only what is possible now. */
  offers: Partial<Record<Action, Offer>>;
  hold: Hold | null;
  cover: Cover | null;
  /** The host has hidden the words on their own screen. */
  hidden: boolean;
  /** The players run the show, so this view holds no secret and no log. */
  noHost: boolean;
  /** What has been typed and waits for a ruling. */
  judged: (Judged & { name: string })[];
  /** Undo has hidden something that the room has already seen. */
  spoiled: 'word' | 'all' | null;
  /** The material in play has been played before, because the rest has run out. */
  repeat: boolean;
  /** The material in play is the starter library's, which the host has not chosen. */
  standIn: boolean;
  /** The game whose score can be corrected, and whether that can still change who wins. */
  correction: { gameName: string; goal: number; resultOpen: boolean } | null;
  /** What the printed cards call the material in play, or nothing. */
  paper: string;
  monitor: { givers: string[]; confirmed: boolean };
  standings: Record<Format, Standing>;
  potNames: Record<string, string>;
  interruption: InterruptionView;
  /** For a game in a text chat. `givers` holds the secret and is null while there is none; `board` never does. */
  chat: { givers: string | null; board: string };
  /** Null while games are single. */
  eveningClock: EveningClock | null;
  /** The evening's next game, once its teams are known. */
  eveningGame: { format: Format; players: Players } | null;
  /** The slide or board that is up in place of the holding screen. */
  overlay: string | null;
  roundNames: Record<Segment, string>;
  /** The latest lines, oldest first. */
  log: LogLine[];
}
