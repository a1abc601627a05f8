import type { Billing, BracketMatch } from '../../wire/boards.ts';
import { type Box, box, centred, inset, middle, mirrored } from '../box.ts';
import { type Branch, goesThrough, grow, type Rounds, SMALL, stillShown } from './bracket-tree.ts';

/** A team's place in one round. The place after the last round is the winner's. */
export interface Slot {
  key: string;
  box: Box;
  team: Billing | null;
  /** The match that it plays in, and on which side. */
  plays: { match: BracketMatch; side: 0 | 1 } | null;
  /** The match that fills it, if that is shown. */
  fedBy: Join | null;
  /** The room in the round before, where its team had a bye. */
  bye: Box | null;
  /** Columns from the edge of the board. */
  column: number;
}

/** A match: its two slots, and the place that its winner goes on to. */
export interface Join {
  key: string;
  match: BracketMatch;
  from: [Slot, Slot];
  to: Box;
  column: number;
}

export interface BracketLayout {
  board: Box;
  /** The winner's column has no name. */
  headings: { box: Box; name: string | null }[];
  slots: Slot[];
  joins: Join[];
  /** Between the halves of a two-sided bracket, where the final is or will be. */
  centre: { box: Box; name: string } | null;
}

/** Up to this many teams go from left to right. More are drawn from both sides. */
const ONE_SIDED = 12;
const MARGIN = 46;
const HEADING = 58;

/** Which rounds have columns. A large bracket leaves out what cannot be filled while its first round is shown. */
function shapeOf(rounds: Rounds) {
  const depth = rounds.length;
  const whole = grow(rounds, depth, 0);
  const lastEntry = Math.max(...whole.entries.map(({ round }) => round));
  const shape = { lastEntry, gap: 52, between: 0, withFinalists: false };
  if (depth <= SMALL) return { ...shape, halves: [whole], columns: depth + 1 };
  // Latecomers can add rounds, so that the rest enter far along.
  const lastMarked = rounds.findLastIndex(({ matches }) => matches.some(({ mark }) => mark));
  const needed = Math.max(lastEntry, lastMarked) + 1;
  if (whole.entries.length <= ONE_SIDED)
    return { ...shape, halves: [whole], columns: Math.max(SMALL + 1, needed) };
  const halves = [0, 1].map((half) => grow(rounds, depth - 1, half));
  // Of four even rounds, the finalists stand between the semi-finalists.
  if (depth === SMALL + 1 && lastEntry < 2)
    return { ...shape, halves, columns: SMALL, gap: 30, between: 30, withFinalists: true };
  return { ...shape, halves, columns: Math.max(2, needed), gap: 30, between: 210 };
}

/** Where everything in a bracket goes. */
export function layOut(all: Rounds, room: Box): BracketLayout {
  const rounds = stillShown(all);
  const { halves, columns, gap, between, withFinalists, lastEntry } = shapeOf(rounds);
  const twoSided = halves.length > 1;
  const rows = Math.max(...halves.map((half) => half.rows));

  const most = inset(room, MARGIN, MARGIN - 8);
  const w = Math.min(560, ((most.w - between) / halves.length + gap) / columns - gap);
  const height = Math.min(most.h - HEADING, rows * 170);
  const pitch = height / rows;
  const h = Math.min(twoSided ? 96 : 140, pitch * 0.93);
  // After a bye a team has one row. After a game it has two, and can be larger.
  const roomy = Math.max(h, Math.min(88, h * 1.5));
  const heightIn = (round: number) => (round > lastEntry ? roomy : h);
  const width = halves.length * (columns * (w + gap) - gap) + between;
  const inner = centred(middle(room).y - (height + HEADING) / 2, width, height + HEADING);
  const top = inner.y + HEADING;
  const midway = top + height / 2;
  const centre = withFinalists ? centred(midway - roomy / 2 - 52, 220, 44) : centred(midway - 80, 130, 160);

  const layout: BracketLayout = {
    board: inset(inner, -MARGIN, 8 - MARGIN),
    headings: [],
    slots: [],
    joins: [],
    centre: twoSided ? { name: rounds.at(-1)?.name ?? '', box: centre } : null,
  };
  halves.forEach((half, side) => {
    const at = (column: number, y: number, tall: number): Box => {
      const area = box(inner.x + column * (w + gap), y - tall / 2, w, tall);
      return side ? mirrored(area) : area;
    };
    for (let column = 0; column < columns; column++)
      layout.headings.push({ box: at(column, inner.y + 25, 46), name: rounds[column]?.name ?? null });

    /** Adds the branch's slots and joins, and returns its own slot if that is shown. */
    function place({ round, index, row, feeders }: Branch): Slot | null {
      const [upper, lower] = feeders?.map(place) ?? [];
      if (round > columns) return null;
      const finalist = withFinalists && round === columns;
      const y = finalist ? midway : top + ((row + 0.5) * height) / half.rows;
      const area = at(finalist ? round - 1 : round, y, heightIn(round));
      const key = `${round}-${index}`;
      const feeder = rounds[round - 1]?.matches[index];
      const fedBy: Join | null =
        feeder && upper && lower
          ? { key, match: feeder, from: [upper, lower], to: area, column: round - 1 }
          : null;
      const leftOut = round === columns && !finalist;
      // Between two halves, lines may lead on to a round that is left out. At the edge they have no room.
      if (fedBy && (twoSided || !leftOut)) layout.joins.push(fedBy);
      if (leftOut) return null;
      const match = rounds[round]?.matches[Math.floor(index / 2)];
      const plays = match ? ({ match, side: index % 2 ? 1 : 0 } as const) : null;
      const team = plays ? plays.match.sides[plays.side] : feeder ? goesThrough(feeder) : null;
      const bye = feeder && !feeders && team ? at(round - 1, y, h) : null;
      const slot = { key, box: area, team, plays, fedBy, bye, column: round };
      layout.slots.push(slot);
      return slot;
    }
    place(half.root);
  });
  return layout;
}
