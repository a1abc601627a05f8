/** A transition. Its `event` is empty when it is taken without one. */
export interface Arrow {
  id: string;
  event: string;
  guard: string | null;
  /** A state's id, or null when the transition only runs actions. */
  target: string | null;
}

/** A statechart's shape, with no context and so no secret. The root is the chart itself. */
export interface StateShape {
  id: string;
  name: string;
  description: string | null;
  initial: boolean;
  final: boolean;
  arrows: Arrow[];
  children: StateShape[];
}

export interface ChartPosition {
  status: 'idle' | 'running' | 'done';
  /** The ids of the active states. */
  active: string[];
  /** The ids of the arrows that their events would take now. */
  enabled: string[];
  /** What the active states listen for. `unless` names the guards that refuse the event as it stands. */
  events: { type: string; unless: string | null }[];
}

export interface Move {
  id: number;
  wall: number;
  chart: string;
  cause: string;
  /** Null when the chart was not in play. */
  from: string | null;
  to: string | null;
}

export interface Inspection {
  positions: Record<string, ChartPosition>;
  /** The latest first. */
  moves: Move[];
}

declare module './feeds.ts' {
  interface Feeds {
    /** These two go only to a host page that has sent `inspect`. */
    chartShapes: StateShape[];
    inspection: Inspection;
    /** Where Stately's view of the charts is, under `--inspect-stately`. */
    statelyAddress: string;
  }
}
