import { takes } from '../engine/chart.ts';
import type { Book, Rules } from '../engine/game.ts';
import type { TimedCommand } from '../engine/journal/format.ts';
import type { Journal, JournalKind } from '../engine/journal/journal.ts';
import type { Aside, GameDefinition, Moment } from '../engine/presenter.ts';
import { ENGLISH } from '../wire/catalogue.ts';
import type { Champion, Command } from '../wire/commands.ts';
import type { DealtItem } from '../wire/material.ts';
import { isPoints } from '../wire/money.ts';
import type { GameRecord } from '../wire/results.ts';
import { CONTESTANT, partnerOf } from '../wire/seating.ts';
import type { RuleValues } from '../wire/setup.ts';
import { speaking } from '../wire/speaking.ts';
import type { Format, Team } from '../wire/terms.ts';
import type { Tonight } from '../wire/tonight.ts';
import type { Judged } from '../wire/typed.ts';
import { asPlayedIn, type KeptBook } from './books.ts';
import { nameOf, type People, type Seating } from './people.ts';
import type { EntryId, Evening } from './plan/evening.ts';
import type { Season } from './plan/season.ts';
import type { Trail } from './typed/trail.ts';

export interface PotCorrection {
  format: Format;
  unit?: string;
  pot: string;
  before: number | null;
  after: number;
}

/** What carries over from game to game and from night to night. */
export interface Ledger {
  books: Record<Format, KeptBook>;
  people: People;
  /** By `itemKey`: the value of `draws` when the item was last played. */
  played: Record<string, number>;
  draws: number;
  /** Older journals lack it. */
  tonight?: Tonight | null;
  /** Pots corrected since their rule set's last game. They join the history with its next one. */
  corrected: PotCorrection[];
  /** Games are single without one. */
  evening?: Evening | null;
  seasons?: Season[];
  /** The last game of an evening that has been ended, whose picture does not come back. */
  offStage?: GameRecord['id'];
}

/** All that the journal's facts keep. Results, pots and champions are read from this, and run no rules. */
export interface Recorded {
  ledger: Ledger;
  /** The game that is on or has just ended. */
  record: GameRecord | null;
}

/** What only playing a game needs. It is rebuilt by putting the game's steps through its charts. */
export interface Table {
  game: GameDefinition;
  rules: Rules;
  charts: unknown;
  /** Dealt, and not yet in play. */
  hand: DealtItem[];
  /** The latest item drawn. */
  drawn?: DealtItem;
  /** The latest item drawn had been played before. */
  repeat: boolean;
  /** By `itemKey`: those that the audience could guess at, and whose answers have been shown. */
  answersShown: string[];
  /** The table as it was just before the winner was announced, for a correction to go back to. */
  beforeWin: Table | null;
  /** It was a correction that put the winner at the goal. */
  wonByCorrection: boolean;
  trail: Trail;
}

export interface ShowState extends Recorded {
  /** Null before the first game, and for one whose steps no longer give their facts. */
  table: Table | null;
}

/** A command with every chance, setting and person that it met, so that replaying it needs nothing else. */
export interface Step extends TimedCommand {
  opening?: { id: number; rules: RuleValues; drawn: Team; prizes?: Record<string, string> };
  /** The evening's game that it starts. */
  entry?: EntryId;
  /** It puts up a walk-in loop, which comes before the evening's clock starts. */
  walkIn?: true;
  /** What it puts on the stage between games, in words for the log. */
  shows?: string;
  seating?: Seating;
  dealt?: DealtItem[];
  spareWord?: string;
  /** The clue or guess that was typed for it. A clue's text without this was never judged, and is not shown. */
  typed?: Judged;
  /** The unit that corrected pots are in. */
  unit?: string;
  /** It is played as version 1 played it: in one book for all units, with no win put back and no pay on abandoning. */
  version1?: true;
}

export type ShowJournal = Journal<Recorded, Step, GameRecord>;

export const NOTHING_RECORDED: Recorded = {
  ledger: { books: {}, people: {}, played: {}, draws: 0, corrected: [] },
  record: null,
};

export const showJournal = (initial = NOTHING_RECORDED): JournalKind<Recorded, GameRecord> => ({
  initial,
  isFinal: ({ record }, id) => record?.id === id && record.outcome !== 'playing',
  summarise: ({ record }, id) => (record?.id === id ? record : null),
});

/** The host's log is in English whatever the room is shown. */
export const inEnglish = speaking(ENGLISH);

export const bookOf = ({ books }: Ledger, format: Format): KeptBook =>
  books[format] ?? { pots: {}, champion: null };

export const withBook = (ledger: Ledger, format: Format, book: KeptBook): Ledger => ({
  ...ledger,
  books: { ...ledger.books, [format]: book },
});

export function championOf(ledger: Ledger, { champion }: Book): Champion | null {
  if (!champion) return null;
  const { person, seat, name, wins, total } = champion;
  return { seat, name: nameOf(ledger.people, person, name), wins, total };
}

/** The book as a game may see it: a champion who is not playing in it is nothing to that game. */
export function bookInGame(ledger: Ledger, { format, unit, people, noReign }: GameRecord): KeptBook {
  const book = asPlayedIn(bookOf(ledger, format), unit);
  return book.champion && (noReign || people[book.champion.seat] !== book.champion.person)
    ? { ...book, champion: null }
    : book;
}

export function momentOf(
  { ledger, record, table }: ShowState,
  aside: Aside | null = null,
  say = inEnglish,
): Moment | null {
  if (!record || !table) return null;
  const book = bookInGame(ledger, record);
  const status = table.game.status(table.charts, book);
  return {
    players: record.players,
    book,
    status,
    aside,
    say,
    prizes: record.prizes ?? {},
    pairOf: (team) =>
      record.pairsWin ? [record.players[CONTESTANT[team]], record.players[partnerOf(team, false)]] : null,
    money: (amount) => ({ amount, unit: record.unit }),
    inPoints: isPoints(record.unit),
  };
}

export function presentedOf(state: ShowState) {
  const moment = momentOf(state);
  return moment && state.table?.game.presenter.present(state.table.charts, moment);
}

export const gameTakes = ({ table }: ShowState, move: Command): boolean =>
  table?.game.running(table.charts).some((chart) => takes(chart, move)) ?? false;

export const inPlay = ({ record, table }: ShowState): boolean =>
  table !== null && record?.outcome === 'playing';

export const awaitsGuess = (state: ShowState): boolean => gameTakes(state, { type: 'right' });
