import type { GameStatus } from '../../wire/state.ts';
import type { Seat } from '../../wire/terms.ts';
import { isVerdict, type Judged, type Verdict } from '../../wire/typed.ts';

export type TrailLine = Judged & { seat: Seat; turn: number; ruling: Verdict | null };

/** What has been typed about the word in play. Like the rest of the table, it is rebuilt from the steps. */
export interface Trail {
  lines: TrailLine[];
  /** Counts the turns and the words. */
  turn: number;
  /** The lines are about the word before, and stay for one more step so that the room can read them. */
  past: boolean;
}

export const NO_TRAIL: Trail = { lines: [], turn: 0, past: false };

const MOST_LINES = 6;
const ENDS_TURN = ['right', 'wrong', 'illegal', 'pass', 'timeUp', 'unbuzz', 'spend-clue'];

function subjectOf({ segment, round, word, awaiting }: GameStatus): string {
  return awaiting === 'next' ? '' : JSON.stringify([segment, round, word, awaiting === 'solve']);
}

/** The place of the line that this move is about, or -1 if that was spoken. */
function placeFor(type: string, lines: TrailLine[], turn: number): number {
  const kind = type === 'illegal' ? 'clue' : 'guess';
  return lines.findLastIndex((line) => line.kind === kind && line.turn === turn && !line.ruling);
}

export function trailAfter(
  { lines: earlier, turn, past }: Trail,
  type: string,
  typed: Judged | undefined,
  before: GameStatus,
  after: GameStatus,
): Trail {
  const inTime = type === 'in-time';
  const seat = before.turn?.[typed?.kind === 'clue' ? 'giver' : 'guesser'];
  const again = typed?.kind === 'guess' && typed.again;
  const all: TrailLine[] = [
    ...(past && !inTime ? [] : earlier),
    ...(typed && seat ? [{ ...typed, seat, turn, ruling: again ? ('close' as const) : null }] : []),
  ];
  const ruling = inTime ? 'right' : isVerdict(type) ? type : null;
  const place = ruling || type === 'timeUp' ? placeFor(type, all, inTime ? turn - 1 : turn) : -1;
  const lines = all.map((line, index) => (index === place ? { ...line, ruling } : line));
  if (!inTime && subjectOf(before) === subjectOf(after))
    return { lines: lines.slice(-MOST_LINES), turn: turn + Number(ENDS_TURN.includes(type)), past: false };
  // Beside a new word, an old clue would be taken for a clue to it.
  const goesOn = after.awaiting === 'guess' || after.awaiting === 'option';
  const kept = lines.filter((line, index) => (goesOn ? index === place : line.turn === lines[place]?.turn));
  return { lines: kept, turn: turn + 1, past: true };
}

/** This turn's lines that wait for a ruling, and a guess that the clock has just cut short. */
export const unruled = ({ lines, turn, past }: Trail): TrailLine[] =>
  lines.filter((line) => !line.ruling && (past ? line.kind === 'guess' : line.turn === turn));
