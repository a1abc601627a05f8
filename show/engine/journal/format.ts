import type { Command } from '../../wire/commands.ts';
import { fingerprint } from '../../wire/fingerprint.ts';
import type { Fact } from './facts.ts';

export const JOURNAL_VERSION = 2;

/** A command, with its time on the show clock and on the wall. Each kind of journal adds what else it met. */
export interface TimedCommand {
  at: number;
  wall: number;
  command: Command;
}

/** A step and what came of it. Reading these needs no rules. */
export interface Taken<Step> {
  step: Step;
  log: string;
  facts: Fact[];
}

/** A file's number and how many lines it had, as noted somewhere outside that file. */
export interface Mark {
  id: number;
  lines: number;
}

export interface Header<State> {
  journal: 'watchword';
  version: number;
  revision: number;
  /** The file that ended in `state`. It is used to check that file, and never to find one. */
  previous: Mark | null;
  /** What the room saw in the games undone just before this one, whose words it is dealt again. */
  seen: string[];
  state: State;
}

/** `depth` is the number of steps that stand afterwards. */
export type JournalEntry<Step> =
  | ({ t: 'step'; revision: number; depth: number } & Taken<Step>)
  | { t: 'undo'; revision: number; depth: number; at: number; wall: number; seen: string[] }
  | { t: 'redo'; revision: number; depth: number; at: number; wall: number }
  /** Steps that version 1 held ready to redo, the next one last. */
  | { t: 'ahead'; revision: number; steps: Taken<Step>[] }
  | { t: 'revision'; revision: number }
  | { t: 'beat'; at: number }
  | { t: 'note'; wall: number; text: string }
  /** Lines are missing before this one, and the host has been told. */
  | { t: 'repaired'; revision: number };

/** Each line has its number, from 1, so that a missing one shows. */
export type Numbered<Line> = Line & { n: number };

const SUM = /^,"sum":"(\w{14})"\}\r?$/;
const SUM_START = ',"sum":"';

/** JSON, whose last field is a checksum of all before it. */
export function toLine(line: object, n: number): string {
  const body = JSON.stringify({ ...line, n }).slice(0, -1);
  return `${body}${SUM_START}${fingerprint(body)}"}\n`;
}

/** Null if the line is not as it was written. */
export function parseLine<Line>(text: string): Numbered<Line> | null {
  const end = text.lastIndexOf(SUM_START);
  const body = text.slice(0, end);
  return SUM.exec(text.slice(end))?.[1] === fingerprint(body) ? JSON.parse(`${body}}`) : null;
}

/** The version that a file says it has, whatever else is wrong with it. */
export function versionOf(text: string): number | null {
  const [, version] = /^\uFEFF?\{"journal":"watchword","version":(\d+)/.exec(text) ?? [];
  return version ? Number(version) : null;
}

export class NewerJournal extends Error {}
