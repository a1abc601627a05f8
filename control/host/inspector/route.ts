import type { Point } from '@dagrejs/dagre';

export type Direction = 'TB' | 'LR';

export interface Size {
  width: number;
  height: number;
}
/** Measured from the top left corner of the state that holds it. */
export type Rect = Size & Point;

/** A line as dagre leaves it: its two states, and the points that it passes between them. */
export interface Rough {
  from: Rect;
  to: Rect;
  via: Point[];
}

/** A straight end, long enough for an arrowhead. */
const STUB = 8;

const flip = ({ x, y }: Point): Point => ({ x: y, y: x });
const flipRect = (rect: Rect): Rect => ({ ...flip(rect), width: rect.height, height: rect.width });
const middleOf = ({ y, height }: Rect) => y + height / 2;

/**
 * Dagre's lines cut the corners of tall states. These run straight through each rank of states,
 * turn only in the gaps between ranks, and each have a place of their own on a state's side.
 */
function routeDown(states: Rect[], lines: Rough[]): Point[][] {
  const depthAt = (y: number) =>
    Math.max(
      0,
      ...states.filter((state) => Math.abs(middleOf(state) - y) < 1).map(({ height }) => height / 2),
    );
  const ends = lines.map(({ from, to, via }) =>
    [
      { state: from, towards: via[0] as Point },
      { state: to, towards: via.at(-1) as Point },
    ].map((end) => ({ ...end, side: Math.sign(end.towards.y - middleOf(end.state)) })),
  );

  function leave(end: (typeof ends)[number][number]): Point[] {
    const { state, side } = end;
    const neighbours = ends
      .flat()
      .filter((other) => other.state.x === state.x && other.state.y === state.y && other.side === side)
      .sort((a, b) => a.towards.x - b.towards.x);
    const share = state.width / neighbours.length;
    const left = state.x + share * neighbours.indexOf(end);
    const inset = Math.min(12, share / 2);
    const x = Math.min(left + share - inset, Math.max(left + inset, end.towards.x));
    const y = middleOf(state);
    return [state.height / 2, depthAt(y) + STUB].map((reach) => ({ x, y: y + side * reach }));
  }

  return lines.map(({ from, to, via }, index) => {
    const [start = [], finish = []] = (ends[index] ?? []).map(leave);
    const heading = Math.sign(middleOf(to) - middleOf(from));
    const through = via.flatMap(({ x, y }) =>
      [-1, 1].map((side) => ({ x, y: y + side * heading * depthAt(y) })),
    );
    return [...start, ...through, ...finish.reverse()];
  });
}

export function route(direction: Direction, states: Rect[], lines: Rough[]): Point[][] {
  if (direction === 'TB') return routeDown(states, lines);
  const flipped = lines.map(({ from, to, via }) => ({
    from: flipRect(from),
    to: flipRect(to),
    via: via.map(flip),
  }));
  return routeDown(states.map(flipRect), flipped).map((points) => points.map(flip));
}

/** Joins the points with curves that leave and arrive along the chart's direction. */
export function pathThrough(points: Point[], direction: Direction): string {
  return points
    .map(({ x, y }, index) => {
      const last = points[index - 1];
      if (!last) return `M${x} ${y}`;
      const [midX, midY] = [(last.x + x) / 2, (last.y + y) / 2];
      return direction === 'TB'
        ? `C${last.x} ${midY} ${x} ${midY} ${x} ${y}`
        : `C${midX} ${last.y} ${midX} ${y} ${x} ${y}`;
    })
    .join('');
}
