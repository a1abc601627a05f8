import { factsBetween } from '../engine/journal/facts.ts';
import type { Frame, GameFile } from '../engine/journal/game-file.ts';
import { withGameLost } from './plan/progress.ts';
import { presentedOf, type Recorded, type ShowState, type Step, type Table } from './state.ts';
import { applyStep, type Stepped } from './step.ts';

export interface Replayed extends Stepped {
  /** Today's charts lead from the step before to this one's facts. */
  agrees: boolean;
}

const essentials = ({ ledger, record }: Recorded) =>
  record && [
    ledger.draws,
    record.outcome,
    record.round,
    record.score.a,
    record.score.b,
    record.winnings.a,
    record.winnings.b,
  ];

/** Without a table, an evening's game that was on has been cut short: by damage, or by the start of a rehearsal. */
function atTable({ ledger, record }: Recorded, table: Table | null): ShowState {
  const lost = !table && ledger.evening && { evening: withGameLost(ledger.evening) };
  return { ledger: lost ? { ...ledger, ...lost } : ledger, record, table };
}

/** Puts a game's steps through its charts, for playing on and for undo. The facts always have the last word. */
export class Replay {
  private readonly done = new WeakMap<Frame<Recorded, Step>, Replayed>();

  /** The show after the first `depth` steps of a file. */
  of(file: GameFile<Recorded, Step>, depth = file.past.length): Replayed {
    const latest = file.past[depth - 1];
    const known = latest && this.done.get(latest);
    if (known) return known;
    const opening: Replayed = { state: atTable(file.header.state, null), cues: [], agrees: true };
    return file.past
      .slice(0, depth)
      .reduce((before, frame) => this.done.get(frame) ?? this.play(before.state, frame), opening);
  }

  /** Spares the step that has just been taken a second run. */
  remember(frame: Frame<Recorded, Step>, { state: { table }, cues }: Stepped, agrees = true): Replayed {
    const replayed = { state: atTable(frame.state, table), cues, agrees };
    this.done.set(frame, replayed);
    return replayed;
  }

  private play(before: ShowState, frame: Frame<Recorded, Step>): Replayed {
    try {
      const stepped = applyStep(before, frame.step);
      if (!factsBetween(essentials(frame.state), essentials(stepped.state)).length)
        return this.remember(frame, stepped);
    } catch {
      // The rules have changed, or steps were lost. Either way the facts stand.
    }
    return this.remember(frame, { state: { ...before, table: null }, cues: [] }, false);
  }
}

/** Every piece of text in the stage's scene. */
export function onStage(state: ShowState): Set<string> {
  const texts = (value: unknown): string[] =>
    typeof value === 'string'
      ? [value]
      : value && typeof value === 'object'
        ? Object.values(value).flatMap(texts)
        : [];
  return new Set(texts(presentedOf(state)?.scene));
}

/** What going back from one state to another takes off the stage. */
export function hiddenByUndo(from: ShowState, to: ShowState): string[] {
  const staying = onStage(to);
  return [...onStage(from)].filter((text) => !staying.has(text));
}
