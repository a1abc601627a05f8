import type { LogLine } from '../../wire/host-view.ts';
import { withFacts } from './facts.ts';
import {
  type Header,
  JOURNAL_VERSION,
  type JournalEntry,
  type Taken,
  type TimedCommand,
  toLine,
} from './format.ts';

/** A step that stands, or stood, and the state after it. */
export interface Frame<State, Step> extends Taken<Step> {
  state: State;
  line: LogLine;
}

export const headerOf = <State>(state: State, rest: Partial<Header<State>> = {}): Header<State> => ({
  journal: 'watchword',
  version: JOURNAL_VERSION,
  revision: 0,
  previous: null,
  seen: [],
  ...rest,
  state,
});

/** One journal file as it stands: a game and whatever followed it, built from the facts alone. */
export class GameFile<State, Step extends TimedCommand> {
  readonly past: Frame<State, Step>[] = [];
  /** Undone steps, each with the revision at which it was. The last is the next to redo. */
  future: { taken: Taken<Step>; undoneAt: number }[] = [];
  readonly log: LogLine[] = [];
  /** What the room saw before undo hid it again. */
  readonly seen: Set<string>;
  revision: number;
  /** The revision of the latest new step. Nothing undone before that can be redone. */
  steppedAt = 0;
  /** The show clock when the file was last written. */
  at = 0;
  /** 0 until the header has been written. */
  lines = 0;

  constructor(
    readonly id: number,
    readonly header: Header<State>,
  ) {
    this.seen = new Set(header.seen);
    this.revision = header.revision;
  }

  get state(): State {
    return this.past.at(-1)?.state ?? this.header.state;
  }

  /** False if the entry shows that a step, undo or redo before it is missing. */
  follows(entry: JournalEntry<Step>): boolean {
    if (!('depth' in entry)) return true;
    if (entry.t === 'redo' && !this.future.length) return false;
    return entry.depth === this.past.length + (entry.t === 'undo' ? -1 : 1);
  }

  /** Applies the entry, and returns the text to append. */
  add(entry: JournalEntry<Step>): string {
    const opening = this.lines ? '' : toLine(this.header, ++this.lines);
    this.apply(entry);
    return opening + toLine(entry, ++this.lines);
  }

  apply(entry: JournalEntry<Step>): void {
    if ('revision' in entry) this.revision = Math.max(this.revision, entry.revision);
    if ('at' in entry) this.at = entry.at;
    switch (entry.t) {
      case 'step':
        this.stand(entry, entry.step.wall);
        this.future = [];
        this.steppedAt = entry.revision;
        this.at = entry.step.at;
        break;
      case 'undo':
        for (const taken of this.past.splice(-1)) {
          taken.line.undone = true;
          this.future.push({ taken, undoneAt: entry.revision });
        }
        for (const text of entry.seen) this.seen.add(text);
        this.note(entry.wall, 'Undo');
        break;
      case 'redo':
        for (const { taken } of this.future.splice(-1)) this.stand(taken, entry.wall);
        break;
      case 'ahead':
        this.future = entry.steps.map((taken) => ({ taken, undoneAt: entry.revision }));
        break;
      case 'note':
        this.note(entry.wall, entry.text);
    }
  }

  private stand({ step, log, facts }: Taken<Step>, wall: number): void {
    this.past.push({ step, log, facts, state: withFacts(this.state, facts), line: this.note(wall, log) });
  }

  private note(wall: number, text: string): LogLine {
    const line = { wall, text, undone: false };
    this.log.push(line);
    return line;
  }
}
