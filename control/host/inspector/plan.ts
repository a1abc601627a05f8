import type { Arrow, StateShape } from '../../../show/wire/inspector.ts';

/** One transition as it is written: beside a line, or inside its state. */
export interface Caption {
  id: Arrow['id'];
  event: string;
  guard: string;
  /** What follows the guard, such as "→ onWord". */
  tail: string;
}

export interface Line {
  from: string;
  to: string;
  /** Empty when the line stands for transitions that are written inside `from`. */
  captions: Caption[];
}

/** What is drawn inside one state. */
export interface Plan {
  /** Transitions that stay in the state, go to a state inside it, or leave the group that holds it. */
  notes: Caption[];
  /** Between its children. */
  lines: Line[];
}

function ancestries(state: StateShape, above: StateShape[] = []): [string, StateShape[]][] {
  const path = [...above, state];
  return [[state.id, path], ...state.children.flatMap((child) => ancestries(child, path))];
}

function captionOf(source: StateShape, arrow: Arrow, tail = ''): Caption {
  const earlier = source.arrows.slice(0, source.arrows.indexOf(arrow));
  const guard =
    arrow.guard ?? (earlier.some(({ event, guard }) => event === arrow.event && guard) ? 'else' : '');
  return { id: arrow.id, event: arrow.event || 'always', guard: guard && `[${guard}]`, tail };
}

const names = (path: StateShape[]) => path.map(({ name }) => name).join('.');

/**
 * Dagre cannot end a line on a group, so each state's inside is laid out by itself and no line crosses a border.
 * A transition that leaves a group is written in its state, and its line starts from the group.
 */
export function planChart(chart: StateShape): (id: string) => Plan {
  const paths = new Map(ancestries(chart));
  const plans = new Map<string, Plan>();
  function planOf(id: string): Plan {
    const plan = plans.get(id) ?? { notes: [], lines: [] };
    plans.set(id, plan);
    return plan;
  }
  function join(parent: StateShape, from: string, to: string, captions: Caption[]) {
    const { lines } = planOf(parent.id);
    const line = lines.find((other) => other.from === from && other.to === to);
    if (line) line.captions.push(...captions);
    else lines.push({ from, to, captions });
  }

  function place(from: StateShape[], arrow: Arrow) {
    const [source, parent] = [from.at(-1), from.at(-2)] as [StateShape, StateShape];
    const to = paths.get(arrow.target ?? source.id) ?? from;
    const fork = from.findIndex((state, depth) => state !== to[depth]);
    if (fork < 0) {
      const inside = names(to.slice(from.length));
      planOf(source.id).notes.push(
        captionOf(source, arrow, inside ? `→ ${inside}` : arrow.target ? '↻' : ''),
      );
      return;
    }
    const entered = to[fork];
    if (entered && fork === from.length - 1) {
      const deeper = names(to.slice(fork + 1));
      join(parent, source.id, entered.id, [captionOf(source, arrow, deeper && `→ ${deeper}`)]);
      return;
    }
    const target = names(to.slice(Math.min(fork, to.length - 1)));
    planOf(source.id).notes.push(captionOf(source, arrow, `→ ${target}`));
    if (entered) join(from[fork - 1] as StateShape, (from[fork] as StateShape).id, entered.id, []);
  }

  for (const path of paths.values()) for (const arrow of path.at(-1)?.arrows ?? []) place(path, arrow);
  return planOf;
}
