import { factsBetween } from '../../engine/journal/facts.ts';
import type { JournalEntry, Taken } from '../../engine/journal/format.ts';
import { GameFile, headerOf } from '../../engine/journal/game-file.ts';
import { recoveryStep } from '../../engine/journal/read.ts';
import { DEFAULT_FORMAT } from '../../games/definitions.ts';
import type { SharedCommand } from '../../wire/commands.ts';
import type { RuleValues } from '../../wire/setup.ts';
import { bySeat, type Players } from '../../wire/terms.ts';
import { namedBooks, withNamedBooks } from '../corrections.ts';
import { narrate } from '../narrate.ts';
import { newcomers, type People, personFor, type Seating } from '../people.ts';
import { hiddenByUndo } from '../replay.ts';
import { bookOf, type Ledger, NOTHING_RECORDED, type Recorded, type ShowState, type Step } from '../state.ts';
import { applyStep } from '../step.ts';
import {
  type OldEntry,
  type OldFile,
  type OldLedger,
  type OldRecord,
  type OldStep,
  standingFiles,
} from './version-1-format.ts';

export interface Migrated {
  files: Map<number, string>;
  /** The old files of which something could not be used. */
  damaged: number[];
}

/** In version 1 a name was a person. */
function byName(people: People, players: Players): Required<Omit<Seating, 'reigning'>> {
  const seated = bySeat((seat) => personFor(people, players[seat]));
  return { seats: { players, people: seated }, known: newcomers(people, players, seated) };
}

function seatingOf({ ledger, record }: ShowState, { command, opening }: OldStep): Seating | undefined {
  const { format = DEFAULT_FORMAT, players: corrected } = command as SharedCommand<'correct'>;
  const { champion } = bookOf(ledger, format);
  const names = opening?.players ?? corrected ?? {};
  const name = champion && (names as Partial<Players>)[champion.seat];
  const reigning = name ? personFor(ledger.people, name) : undefined;
  const players =
    opening?.players ?? (record?.format === format && corrected && { ...record.players, ...corrected });
  if (players) return { ...byName(ledger.people, players), reigning };
  return name && reigning
    ? { known: ledger.people[reigning] ? {} : { [reigning]: { name } }, reigning }
    : undefined;
}

/** Plays an old step through today's charts, to learn its facts. */
function take(before: ShowState, old: OldStep, id: number): [Taken<Step>, ShowState] {
  const opening = old.opening && { id, rules: old.opening.rules as RuleValues, drawn: old.opening.drawn };
  const step: Step = { ...old, opening, seating: seatingOf(before, old), version1: true };
  const stepped = applyStep(before, step);
  const recorded = ({ ledger, record }: Recorded) => ({ ledger, record });
  const facts = factsBetween(recorded(before), recorded(stepped.state));
  return [{ step, log: narrate(before, step, stepped), facts }, stepped.state];
}

/** One old file on its way to being a new one of the same number. */
class Conversion {
  readonly file: GameFile<Recorded, Step>;
  text = '';
  /** The steps that version 1 could redo, the next one last. */
  future: OldStep[] = [];
  private readonly past: { old: OldStep; state: ShowState }[] = [];

  constructor(id: number, state: Recorded, after: Conversion | undefined, seen: string[] = []) {
    const previous = after ? { id: after.file.id, lines: after.file.lines } : null;
    this.file = new GameFile(id, headerOf(state, { previous, seen }));
  }

  get state(): ShowState {
    return this.past.at(-1)?.state ?? { ...this.file.header.state, table: null };
  }

  add(entry: JournalEntry<Step> | null): void {
    if (entry) this.text += this.file.add(entry);
  }

  /** Returns whether every entry could be played. A gap in the revisions ends it. */
  play(entries: OldEntry[]): boolean {
    let expected: number | undefined;
    let whole = true;
    try {
      for (const entry of entries) {
        const moves = entry.t === 'step' || entry.t === 'undo' || entry.t === 'redo';
        if (moves && expected !== undefined && entry.revision !== expected)
          throw new Error('A step is missing.');
        if ('revision' in entry) expected = entry.revision + 1;
        this.convert(entry);
      }
    } catch {
      whole = false;
    }
    const revision = entries.reduce(
      (most, entry) => Math.max(most, 'revision' in entry ? entry.revision : 0),
      0,
    );
    this.add({ t: 'revision', revision });
    return whole;
  }

  private convert(entry: OldEntry): void {
    const { id, past } = this.file;
    if (entry.t === 'carried') this.future = [...entry.future];
    else if (entry.t === 'beat' || entry.t === 'note') this.add(entry);
    else if (entry.t === 'undo') {
      const undone = this.past.pop();
      if (!undone) return;
      this.future.push(undone.old);
      this.add({ ...entry, t: 'undo', depth: past.length - 1, seen: hiddenByUndo(undone.state, this.state) });
    } else if (entry.t === 'step' || entry.t === 'redo') {
      const old = entry.t === 'step' ? entry.step : this.future.pop();
      if (!old) return;
      const [taken, state] = take(this.state, old, id);
      const moved = { revision: entry.revision, depth: past.length + 1 };
      this.past.push({ old, state });
      if (entry.t === 'step') {
        this.future = [];
        this.add({ t: 'step', ...moved, ...taken });
        return;
      }
      if (!this.file.future.length) this.add({ t: 'ahead', revision: entry.revision, steps: [taken] });
      this.add({ t: 'redo', ...moved, at: entry.at, wall: entry.wall });
    }
  }
}

const ledgerFrom = ({ books, ...rest }: OldLedger, people: People): Ledger =>
  withNamedBooks({ ...rest, books: {}, people }, books);

function essentials(ledger: Ledger) {
  const books = Object.entries(namedBooks(ledger)).map(([format, { units: _, ...book }]) => [format, book]);
  return { books: Object.fromEntries(books), draws: ledger.draws, played: Object.keys(ledger.played).length };
}

/** What the next file says that a game ended in, for when the game's own file does not bear it out. */
function endingOf({ ledger, record }: Recorded, next: OldFile): Recorded {
  const carried = next.ledger ? ledgerFrom(next.ledger, ledger.people) : ledger;
  const copy = next.header?.record;
  if (!copy) return { ledger: carried, record };
  const { seats, known } = byName(carried.people, copy.players);
  return {
    ledger: { ...carried, people: { ...carried.people, ...known } },
    record: { round: record?.round ?? 0, ...copy, ...seats },
  };
}

const sameRecord = ({ record }: Recorded, copy: OldRecord | null | undefined) =>
  !copy || !factsBetween(record, { ...record, ...copy }).length;

/** Converts a version 1 journal. Each game keeps its number, its log and its undo. */
export function fromVersion1(texts: Map<number, string>): Migrated {
  const conversions: Conversion[] = [];
  const damaged = new Set<number>();
  for (const old of standingFiles(texts)) {
    const last = conversions.at(-1);
    if (last) {
      const ending = endingOf(last.file.state, old);
      const sameLedger = !factsBetween(essentials(last.file.state.ledger), essentials(ending.ledger)).length;
      const cut = !sameLedger || last.file.state.record?.outcome === 'playing';
      if (cut) damaged.add(last.file.id);
      if (damaged.has(last.file.id) && (cut || !sameRecord(last.file.state, old.header?.record)))
        last.add(recoveryStep(last.file, ending));
      if (!sameRecord(last.file.state, old.header?.record)) damaged.add(old.id);
    }
    const state = last?.file.state ?? endingOf(NOTHING_RECORDED, { ...old, header: null });
    const seen = old.entries.findLast((entry) => entry.t === 'carried')?.seen;
    const conversion = new Conversion(old.id, state, last, seen);
    if (!conversion.play(old.entries) || !old.whole) damaged.add(old.id);
    conversions.push(conversion);
  }
  try {
    keepRedo(conversions);
  } catch {
    for (const { file } of conversions.slice(-1)) damaged.add(file.id);
  }
  return { files: new Map(conversions.map(({ file, text }) => [file.id, text])), damaged: [...damaged] };
}

/** What could be redone still can be. Each undone game among it gets a file of its own. */
function keepRedo(conversions: Conversion[]): void {
  let conversion = conversions.at(-1);
  if (!conversion?.future.length) return;
  const { future, file } = conversion;
  let { state } = conversion;
  let steps: Taken<Step>[] = [];
  for (const old of future.toReversed()) {
    if (old.opening && state.record) {
      conversion.add({ t: 'ahead', revision: file.revision, steps });
      const { ledger, record } = state;
      conversion = new Conversion(conversion.file.id + 1, { ledger, record }, undefined);
      conversions.push(conversion);
      steps = [];
    }
    const [taken, after] = take(state, old, conversion.file.id);
    [steps, state] = [[taken, ...steps], after];
  }
  conversion.add({ t: 'ahead', revision: file.revision, steps });
}
