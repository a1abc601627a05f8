import type { BoardScene, BracketMatch } from '../../wire/boards.ts';

export type Rounds = Extract<BoardScene, { kind: 'bracket' }>['rounds'];

/** A bracket with more rounds than this is large. */
export const SMALL = 3;
/** The space between one match and the next, in rows. */
const APART = 0.22;

const isOver = ({ matches }: Rounds[number]) =>
  matches.every(({ winner, bye, mark }) => bye || (winner !== null && mark !== 'latest'));

/** Early rounds leave a large bracket once they are over, so that the rest can be read. */
export function stillShown(rounds: Rounds): Rounds {
  const [first, ...rest] = rounds;
  return first && rounds.length > SMALL && isOver(first) ? stillShown(rest) : rounds;
}

export const goesThrough = ({ sides, winner, bye }: BracketMatch) =>
  winner !== null ? sides[winner] : bye ? (sides[0] ?? sides[1]) : null;

/** A place in a round and the two that feed it, with its height in rows. */
export interface Branch {
  round: number;
  index: number;
  row: number;
  feeders: [Branch, Branch] | null;
}

export interface Tree {
  root: Branch;
  rows: number;
  /** The places at which teams enter. */
  entries: Branch[];
}

/** Everything that leads to one place. Byes with no game behind them take no rows. */
export function grow(rounds: Rounds, round: number, index: number): Tree {
  const entries: Branch[] = [];
  let [next, apart] = [0, 0];
  function onlyByes(round: number, index: number): boolean {
    const feeder = rounds[round - 1]?.matches[index];
    return !feeder || (feeder.bye && onlyByes(round - 1, 2 * index) && onlyByes(round - 1, 2 * index + 1));
  }
  function branch(round: number, index: number): Branch {
    if (onlyByes(round, index)) {
      const entry = { round, index, row: next + apart, feeders: null };
      [next, apart] = [entry.row + 1, 0];
      entries.push(entry);
      return entry;
    }
    if (next) apart = APART;
    const feeders: [Branch, Branch] = [branch(round - 1, 2 * index), branch(round - 1, 2 * index + 1)];
    apart = APART;
    return { round, index, row: (feeders[0].row + feeders[1].row) / 2, feeders };
  }
  const root = branch(round, index);
  return { root, rows: next, entries };
}
