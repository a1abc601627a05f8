import type { StateValue } from 'xstate';
import type { Move } from '../../../show/wire/inspector.ts';
import type { Parts, RunningChart } from '../parts.ts';

const MOVES_KEPT = 40;
/** These may rebuild a snapshot that they have not moved. */
const REBUILDS = ['undo', 'redo', 'refresh'];

function pathOf(value: StateValue = {}): string {
  if (typeof value === 'string') return value;
  return Object.entries(value)
    .map(([name, inner]) => [name, pathOf(inner)].filter(Boolean).join('.'))
    .join(' + ');
}

/** Knows where each chart stands and how it got there. It runs on every command, so it only compares. */
export class Tracker {
  readonly listeners = new Set<(chart: RunningChart, cause: string) => void>();
  moves: Move[] = [];
  private readonly known = new Map<string, RunningChart>();

  constructor(parts: Parts<'events' | 'show'>) {
    for (const chart of parts.show.charts()) this.known.set(chart.machine.id, chart);
    parts.events.on('published', ({ cause }) => {
      for (const chart of parts.show.charts()) this.see(chart, cause);
    });
    parts.events.on('chart', ({ event, ...chart }) => this.see(chart, event));
  }

  charts(): RunningChart[] {
    return [...this.known.values()];
  }

  private see(chart: RunningChart, cause: string): void {
    const before = this.known.get(chart.machine.id);
    if (before?.snapshot === chart.snapshot) return;
    this.known.set(chart.machine.id, chart);
    const [from = null, to = null] = [before?.snapshot, chart.snapshot].map((at) => at && pathOf(at.value));
    if (before && (from !== to || !REBUILDS.includes(cause))) {
      const id = (this.moves[0]?.id ?? 0) + 1;
      const move = { id, wall: Date.now(), chart: chart.machine.id, cause, from, to };
      this.moves = [move, ...this.moves.slice(0, MOVES_KEPT - 1)];
    }
    for (const listener of this.listeners) listener(chart, cause);
  }
}
