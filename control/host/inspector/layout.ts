import { Graph, layout, type Point } from '@dagrejs/dagre';
import type { StateShape } from '../../../show/wire/inspector.ts';
import { type Caption, type Line, type Plan, planChart } from './plan.ts';
import { type Direction, type Rect, route, type Size } from './route.ts';

export const PAD = 10;
export const TITLE_HEIGHT = 30;
export const CAPTION_HEIGHT = 16;
/** Room for the dot that marks an initial state. */
export const DOT = 13;

export interface Box extends Rect {
  state: StateShape;
  notes: Caption[];
  children: Box[];
  direction: Direction;
  lines: (Line & { points: Point[]; label: Point })[];
}

export type Measure = (text: string, style: 'title' | 'caption') => number;

export const textOf = ({ event, guard, tail }: Caption) => [event, guard, tail].filter(Boolean).join(' ');

function layOutState(
  state: StateShape,
  [direction = 'TB', ...inner]: Direction[],
  planOf: (id: string) => Plan,
  measure: Measure,
): Box {
  const { notes, lines } = planOf(state.id);
  const widest = (captions: Caption[]) =>
    Math.max(0, ...captions.map((one) => measure(textOf(one), 'caption')));
  const head: Size = {
    width: Math.max(measure(state.name, 'title') + (state.initial ? DOT : 0), widest(notes)) + 2 * PAD,
    height: TITLE_HEIGHT + (notes.length && notes.length * CAPTION_HEIGHT + 5),
  };
  const box: Box = { state, notes, x: 0, y: 0, ...head, children: [], direction, lines: [] };
  if (!state.children.length) return box;

  const children = state.children.map((child) => layOutState(child, inner, planOf, measure));
  const graph = new Graph();
  graph.setGraph({ rankdir: direction, nodesep: 16, edgesep: 12, ranksep: 44, marginx: PAD, marginy: PAD });
  for (const { state: child, width, height } of children) graph.setNode(child.id, { width, height });
  for (const { from, to, captions } of lines) {
    graph.setEdge(from, to, {
      width: widest(captions) + 6,
      height: captions.length * CAPTION_HEIGHT,
      labelpos: 'c',
    });
  }
  layout(graph);

  const body = graph.graph() as Size;
  const width = Math.max(head.width, body.width);
  const shift = ({ x, y }: Point): Point => ({ x: x + (width - body.width) / 2, y: y + head.height });
  const rectOf = (id: string): Rect => {
    const { x, y, width, height } = graph.node(id) as Rect;
    return { ...shift({ x: x - width / 2, y: y - height / 2 }), width, height };
  };
  const placed = children.map((child) => ({ ...child, ...rectOf(child.state.id) }));
  const edges = lines.map(({ from, to }) => {
    const { x = 0, y = 0, points } = graph.edge(from, to) as Partial<Point> & { points: Point[] };
    return {
      from: rectOf(from),
      to: rectOf(to),
      via: points.slice(1, -1).map(shift),
      label: shift({ x, y }),
    };
  });
  const routes = route(direction, placed, edges);
  return {
    ...box,
    width,
    height: head.height + body.height,
    children: placed,
    lines: lines.map((line, index) => ({
      ...line,
      points: routes[index] ?? [],
      label: edges[index]?.label as Point,
    })),
  };
}

export const scaleToFit = (box: Size, room: Size) =>
  Math.min(room.width / box.width, room.height / box.height);

/** Tries the chart and its groups down and across, and keeps whichever can be drawn largest in the room. */
export function layOutChart(chart: StateShape, room: Size, measure: Measure): Box {
  const planOf = planChart(chart);
  const directions: Direction[] = ['TB', 'LR'];
  return directions
    .flatMap((outer) => directions.map((inner) => layOutState(chart, [outer, inner], planOf, measure)))
    .reduce((best, box) => (scaleToFit(box, room) > scaleToFit(best, room) ? box : best));
}
