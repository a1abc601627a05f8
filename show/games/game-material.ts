import type { Message, MessageValue } from '../wire/catalogue.ts';
import type { Counts } from '../wire/library.ts';
import type { Item, Kind } from '../wire/material.ts';
import type { NumberedItem, ToPrint } from '../wire/print.ts';
import type { RuleValues } from '../wire/setup.ts';
import type { Scene } from '../wire/stage-view.ts';

/** All that the importer, the Words page and Print know of a game. Pages load it, so it imports no rules. */
export interface GameMaterial {
  kinds: MaterialKind[];
  formats: string[];
  /** What a long game by these rules takes, with something to spare. */
  needs(rules: RuleValues): Partial<Counts>;
  /** How much a running order for this game lists, until the host asks for more or less. */
  runningOrderCounts: Partial<Counts>;
  /** What a game usually takes, for planning. */
  usualGame(rules: RuleValues): { uses: Partial<Counts>; minutes: number };
  decks: Deck[];
}

export interface MaterialKind {
  kind: Kind;
  /** One, then several. */
  names: [string, string];
  /** With none, the answer is itself the word that is played. */
  wordCount: number;
  /** What one of its words is called, in lower case. */
  wordName: string;
  hasAnswer: boolean;
  /** Present if an item may carry stand-ins for a spoiled word. With `byLetter`, each must keep the word's initial. */
  spares?: { whenNone: string; byLetter?: boolean };
  /** What an item with no answer goes by in a list. */
  titleOf?(words: readonly string[]): string;
  sheet: SheetNames;
  /** Whether a row's cells, in order, have a pattern that only this kind's words have. */
  recognises?(cells: readonly string[]): boolean;
  /** This kind's own checks. Each `doubt` ends a sentence that starts with the word at `index`. */
  doubts?(words: readonly string[], language: string): { index: number; doubt: string }[];
  /** The items of this kind that a list of single words can be made into. */
  builtFrom?(words: readonly string[], language: string): Omit<Item, 'kind'>[];
  /** Its row in the template. */
  example: Omit<Item, 'kind'>;
  /** The board at the end of an item's round, when all its words are up. Amounts are only examples. */
  preview(item: Pick<Item, 'answer' | 'words'>): Scene;
  /** Its place in the output of `watchword check --json`. */
  json: { key: string; of(item: Item): unknown };
  /** How many a deck holds at first: about two games' worth. */
  usualPrintCount: number;
  /** What paper calls the item with this number. */
  paperLabel(values: { number: number }): Message;
  runningOrder(items: readonly NumberedItem[]): RunningOrderEntry[];
}

/** How spreadsheets name a kind. Patterns are matched against text that has been through `bare`. */
export interface SheetNames {
  /** In a `type` cell, a sheet's name or a title. */
  pattern: string;
  /** In a sheet's name or a title, where `pattern` is too common a word to mean this kind. */
  title?: string;
  /** Headings of its answers' column. `answer` outranks `solution`, which outranks `item`. */
  headings?: { answer?: string; solution?: string; item?: string };
  /** What its rows are called in a message, if not by its plural name. */
  rows?: string;
}

export interface PrintedWords {
  words: readonly string[];
  /** Each word's number, if they have them. */
  numbers?: readonly number[];
  /** In small type, under each word. */
  notes?: readonly MessageValue[];
}

export interface RunningOrderEntry {
  label: Message;
  title: MessageValue;
  /** Under the title. */
  note?: MessageValue;
  list: PrintedWords;
  /** Under the words. An empty one still takes its line, so that entries of a kind look alike. */
  footnote?: MessageValue;
}

export interface PrintedCard {
  label: Message;
  word?: string;
  list?: PrintedWords;
  /** Which card this is, for putting a dropped pile back in order. */
  place: Message;
}

/** Cards of one size, two to a row, starting on a new sheet. */
export interface CardRun {
  rowsPerSheet: number;
  cards: PrintedCard[];
}

/** A document of cards to cut out. */
export interface Deck {
  name: Message;
  about: string;
  kinds: Kind[];
  runs(material: ToPrint): CardRun[];
}
