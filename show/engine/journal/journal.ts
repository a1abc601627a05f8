import type { LogLine } from '../../wire/host-view.ts';
import { messageOf, Refusal } from '../../wire/refusal.ts';
import type { Archive } from './archive.ts';
import { factsBetween } from './facts.ts';
import { type JournalEntry, NewerJournal, type Taken, type TimedCommand } from './format.ts';
import { GameFile, headerOf } from './game-file.ts';
import { type Expected, readFile } from './read.ts';

/** What a journal needs to know of the state that it keeps. */
export interface JournalKind<State, Summary> {
  initial: State;
  /** The state is whole, and the game of this file has ended in it. */
  isFinal(state: State, id: number): boolean;
  /** What to remember of a file that ends in this state. */
  summarise(state: State, id: number): Summary | null;
}

/**
 * History on disk, a file for each game. Every step, undo and redo is appended to its own game's file.
 * The game on is that of the newest file in which a step still stands, so a launch seldom reads more than one.
 */
export class Journal<State, Step extends TimedCommand, Summary = never> {
  current: GameFile<State, Step>;
  /** The files after the current one, oldest first: games that have been undone. */
  private later: GameFile<State, Step>[] = [];
  /** Of each file that has been read. Undefined is one in which no step stands. */
  private readonly summaries = new Map<number, Summary | null | undefined>();
  /** What later files say of those not yet read. */
  private readonly expected = new Map<number, Expected<State>>();
  /** Files that cannot be read, as far as they are known. Nothing is ever written to them. */
  private readonly standIns = new Map<number, GameFile<State, Step>>();
  private checking: Promise<void> | undefined;

  constructor(
    private readonly archive: Archive,
    private readonly kind: JournalKind<State, Summary>,
  ) {
    const { lastId, lastWritten } = archive;
    if (lastWritten) this.expected.set(lastWritten.id, { lines: lastWritten.lines });
    const newest = Math.max(lastId, lastWritten?.id ?? -1);
    this.current = newest < 0 ? new GameFile(0, headerOf(kind.initial)) : this.load(newest);
    this.backToAGame();
  }

  get state(): State {
    return this.current.state;
  }

  get revision(): number {
    return this.open.reduce((most, file) => Math.max(most, file.revision), 0);
  }

  get nextId(): number {
    return (this.later.at(-1) ?? this.current).id + 1;
  }

  /** What the room saw before undo hid it again. */
  get seen(): Set<string> {
    return new Set(this.open.flatMap((file) => [...file.seen]));
  }

  get toRedo(): Taken<Step> | undefined {
    return this.fileToRedo()?.future.at(-1)?.taken;
  }

  /** Takes a step that begins a game, in a file numbered `nextId`. */
  begin(step: Step, log: string, state: State): void {
    this.nextFile();
    this.push(step, log, state);
  }

  push(step: Step, log: string, state: State): void {
    if (this.standIns.has(this.current.id)) this.nextFile();
    const facts = factsBetween(this.state, state);
    this.write({ t: 'step', ...this.moved(1), step, log, facts });
  }

  /** `at` is where the show clock goes back to. */
  undo(wall: number, at: number, seen: string[]): void {
    this.write({ t: 'undo', ...this.moved(-1), at, wall, seen });
    this.backToAGame();
  }

  /** Returns where the show clock goes on to. */
  redo(wall: number): number {
    const file = this.fileToRedo();
    const at = file?.future.at(-1)?.taken.step.at;
    if (!file || at === undefined) throw new Refusal(409, 'There is nothing to redo.');
    const revision = this.revision + 1;
    if (file !== this.current) this.moveTo(file, this.later.slice(this.later.indexOf(file) + 1));
    this.write({ t: 'redo', revision, depth: file.past.length + 1, at, wall });
    return at;
  }

  write(entry: JournalEntry<Step>): void {
    if (this.standIns.has(this.current.id)) this.nextFile();
    const file = this.current;
    const text = file.add(entry);
    this.archive.append({ id: file.id, lines: file.lines }, text);
  }

  /** Reads every file that has not been read yet, a little at a time, so that any damage is found. */
  check(): Promise<void> {
    this.checking ??= this.checkOlder();
    return this.checking;
  }

  /** Of every game that has not been undone, oldest first. */
  async history(): Promise<Summary[]> {
    await this.check();
    return this.historySoFar();
  }

  /** The same, without waiting for the files that `check` has yet to read. */
  historySoFar(): Summary[] {
    this.remember(this.current);
    return [...this.summaries].sort(([a], [b]) => a - b).flatMap(([, summary]) => summary ?? []);
  }

  logOf(id: number): LogLine[] {
    if (id === this.current.id) return this.current.log;
    try {
      return this.load(id).log;
    } catch {
      throw new Refusal(409, `The file of game ${id} cannot be read, so its log cannot be shown.`);
    }
  }

  private get open(): GameFile<State, Step>[] {
    return [this.current, ...this.later];
  }

  private moved(by: number) {
    return { revision: this.revision + 1, depth: this.current.past.length + by };
  }

  private fileToRedo(): GameFile<State, Step> | undefined {
    const steppedAt = this.open.reduce((most, file) => Math.max(most, file.steppedAt), 0);
    return this.open.find(({ future }) => (future.at(-1)?.undoneAt ?? -1) >= steppedAt);
  }

  private nextFile(): void {
    const { id, lines } = this.current;
    const header = headerOf(this.state, {
      revision: this.revision,
      previous: lines ? { id, lines } : null,
      seen: this.later.length || this.current.future.length ? [...this.seen] : [],
    });
    this.moveTo(new GameFile(this.nextId, header), []);
  }

  private moveTo(file: GameFile<State, Step>, later: GameFile<State, Step>[]): void {
    this.remember(this.current);
    this.current = file;
    this.later = later;
  }

  /** With no step left in a file, what stands is the end of the game before. */
  private backToAGame(): void {
    for (let id = this.current.id - 1; id >= 0 && !this.current.past.length; id--) {
      this.noteExpected(this.current);
      if (this.exists(id) && (!this.summaries.has(id) || this.summaries.get(id) !== undefined))
        this.moveTo(this.loadOrStandIn(id), this.open);
    }
  }

  private async checkOlder(): Promise<void> {
    for (let id = this.current.id - 1; id >= 0; id--) {
      if (!this.exists(id) || this.summaries.has(id)) continue;
      const text = await this.archive.readLater(id).catch(() => undefined);
      // An undo may have reached the file meanwhile.
      if (!this.summaries.has(id)) this.loadOrStandIn(id, text);
    }
  }

  /** A file that is gone still exists if a later one tells of it. */
  private exists(id: number): boolean {
    return this.archive.has(id) || this.expected.has(id);
  }

  /** A file that can be neither read nor repaired is known by what the next one says of it. */
  private loadOrStandIn(id: number, text?: string): GameFile<State, Step> {
    const expected = this.expected.get(id);
    try {
      return this.standIns.get(id) ?? this.load(id, text);
    } catch (error) {
      this.archive.unusable(
        id,
        error instanceof NewerJournal ? 'A newer Watchword wrote it.' : messageOf(error),
      );
      const { initial, isFinal } = this.kind;
      const { file } = readFile<State, Step>(id, '', { expected, isFinal, stateBefore: () => initial });
      file.lines = expected?.lines ?? 0;
      this.standIns.set(id, file);
      this.remember(file);
      return file;
    }
  }

  private load(id: number, text = this.archive.read(id)): GameFile<State, Step> {
    const { file, repaired, torn } = readFile<State, Step>(id, text, {
      expected: this.expected.get(id),
      isFinal: this.kind.isFinal,
      stateBefore: () => this.stateBefore(id),
    });
    if (repaired) this.archive.replace(id, repaired);
    else if (torn) this.archive.trim(id);
    this.expected.delete(id);
    if (!this.summaries.has(file.header.previous?.id ?? -1)) this.noteExpected(file);
    this.remember(file);
    return file;
  }

  private stateBefore(id: number): State {
    for (let earlier = id - 1; earlier >= 0; earlier--) {
      const file = this.exists(earlier) ? this.loadOrStandIn(earlier) : null;
      if (file?.past.length) return file.state;
    }
    return this.kind.initial;
  }

  private noteExpected({ header: { previous, state } }: GameFile<State, Step>): void {
    if (previous && previous.lines >= (this.expected.get(previous.id)?.lines ?? 0))
      this.expected.set(previous.id, { lines: previous.lines, state });
  }

  private remember({ id, past, state }: GameFile<State, Step>): void {
    this.summaries.set(id, past.length ? this.kind.summarise(state, id) : undefined);
  }
}
