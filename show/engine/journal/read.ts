import { factsBetween, withFacts } from './facts.ts';
import {
  type Header,
  JOURNAL_VERSION,
  type JournalEntry,
  NewerJournal,
  type Numbered,
  parseLine,
  type Taken,
  type TimedCommand,
  toLine,
  versionOf,
} from './format.ts';
import { GameFile, headerOf } from './game-file.ts';

/** What is known of a file from outside it: its length at some time, and perhaps its state then. */
export interface Expected<State> {
  lines: number;
  state?: State;
}

export interface ReadingAids<State> {
  expected: Expected<State> | undefined;
  /** Stands in for a lost header's. */
  stateBefore(): State;
  /** Whether a state pieced together across a gap is whole, and needs no playing on from. */
  isFinal(state: State, id: number): boolean;
}

export interface Reading<State, Step extends TimedCommand> {
  file: GameFile<State, Step>;
  /** What the file should hold in place of its damaged text. */
  repaired: string | null;
  /** It is sound but for half a line at its end: a command that was never answered. */
  torn: boolean;
}

/** The step that leads straight to a state known from elsewhere. No chart can play it, so undo stops there. */
export function recoveryStep<State, Step extends TimedCommand>(
  file: GameFile<State, Step>,
  state: State,
): JournalEntry<Step> | null {
  const facts = factsBetween(file.state, state);
  if (!facts.length) return null;
  const step = { at: file.at, wall: file.log.at(-1)?.wall ?? 0, command: { type: 'recovered' } } as Step;
  const log = 'Part of this log was lost. The results were recovered';
  return { t: 'step', revision: file.revision, depth: file.past.length + 1, step, log, facts };
}

/** Reads one file, as far as it can be trusted. */
export function readFile<State, Step extends TimedCommand>(
  id: number,
  text: string,
  aids: ReadingAids<State>,
): Reading<State, Step> {
  if ((versionOf(text) ?? 0) > JOURNAL_VERSION) throw new NewerJournal();
  const texts = text.replace(/^\uFEFF/, '').split('\n');
  const torn = texts.pop() !== '';
  const lines = texts.map((line) => parseLine<Header<State> | JournalEntry<Step>>(line));
  const header = lines.find((line) => line && 'journal' in line) as Header<State> | undefined;
  const entries = lines.filter((line): line is Numbered<JournalEntry<Step>> => line !== null && 't' in line);

  const wrongLink = header !== undefined && (header.previous?.id ?? -1) >= id;
  const file = new GameFile<State, Step>(
    id,
    wrongLink ? { ...header, previous: null } : (header ?? headerOf(aids.stateBefore())),
  );
  let sound = Boolean(header) && !wrongLink && entries.length === lines.length - 1;
  file.lines = 1;
  for (const entry of entries) {
    sound &&= file.follows(entry) && (entry.n === file.lines + 1 || entry.t === 'repaired');
    if (!sound) break;
    file.apply(entry);
    file.lines = entry.n;
  }
  const { expected } = aids;
  // With nothing to say how long it was, half a line may be what is left of many.
  if (sound && (expected ? file.lines >= expected.lines : !torn)) return { file, repaired: null, torn };
  return repair(new GameFile(id, file.header), entries, aids);
}

function repair<State, Step extends TimedCommand>(
  file: GameFile<State, Step>,
  entries: Numbered<JournalEntry<Step>>[],
  { expected, isFinal }: ReadingAids<State>,
): Reading<State, Step> {
  let text = toLine(file.header, ++file.lines);
  const last = entries.reduce((most, { n }) => Math.max(most, n), 0);
  const revision = entries.reduce(
    (most, entry) => Math.max(most, 'revision' in entry ? entry.revision : 0),
    0,
  );

  // Past a lost step, rulings would land on the wrong word.
  const gap = entries.findIndex((entry) => {
    if (!file.follows(entry)) return true;
    text += file.add(entry);
    return false;
  });
  const beyond = gap < 0 ? [] : entries.slice(gap);
  const pieced = standing(beyond).reduce((state, { facts }) => withFacts(state, facts), file.state);
  const ended = isFinal(pieced, file.id) ? pieced : null;
  const told = expected && expected.lines >= last ? expected.state : undefined;
  // A wrong link must not put another game's result in place of this one's.
  const known = told && (!ended || isFinal(told, file.id)) ? told : ended;
  const recovery = known && recoveryStep(file, known);
  if (recovery) {
    for (const { step, log } of standing(beyond)) text += file.add({ t: 'note', wall: step.wall, text: log });
    text += file.add(recovery);
  }
  // Neither revisions nor line numbers go back, even past what was lost.
  file.lines = Math.max(file.lines, last, expected?.lines ?? 0);
  return { file, repaired: text + file.add({ t: 'repaired', revision }), torn: false };
}

/** The steps among these entries that were not undone. */
function standing<Step>(entries: JournalEntry<Step>[]): Taken<Step>[] {
  const byDepth: (Taken<Step> | undefined)[] = [];
  let depth = 0;
  for (const entry of entries) {
    if ('depth' in entry) depth = entry.depth;
    if (entry.t === 'step') byDepth[depth - 1] = entry;
  }
  return byDepth.slice(0, depth).filter((taken) => taken !== undefined);
}
