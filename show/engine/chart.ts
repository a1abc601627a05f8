import {
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type EventFromLogic,
  type InputFrom,
  initialTransition,
  type SnapshotFrom,
  transition,
} from 'xstate';
import type { Cue, CueName } from '../wire/cues.ts';
import type { Scope } from './game.ts';

export interface Moved<Chart extends AnyStateMachine> {
  snapshot: SnapshotFrom<Chart>;
  /** The names of the chart's other actions, in order: what it asks of the step that joins the charts. */
  asks: string[];
}

/** Actions are never run: they come back as data. */
export const asData = () => {};
export const cueAsData = (_: unknown, _cue: Cue) => {};
export const cue = (name: CueName) => ({ type: 'cue', params: { name } }) as const;

export function beginChart<Chart extends AnyStateMachine>(
  chart: Chart,
  input: InputFrom<Chart>,
  scope: Pick<Scope, 'at' | 'cues'>,
): Moved<Chart> {
  return collect(initialTransition(chart as AnyStateMachine, input), scope);
}

export function moveChart<Chart extends AnyStateMachine>(
  chart: Chart,
  snapshot: SnapshotFrom<Chart>,
  event: EventFromLogic<Chart> | { type: string },
  scope: Pick<Scope, 'at' | 'cues'>,
): Moved<Chart> {
  return collect(transition(chart as AnyStateMachine, snapshot, { ...event, at: scope.at }), scope);
}

/** `can()` alone may be true on a finished chart. */
export function takes(snapshot: AnyMachineSnapshot | null, event: { type: string }): boolean {
  return snapshot?.status === 'active' && snapshot.can(event);
}

function collect<Chart extends AnyStateMachine>(
  [snapshot, actions]: [unknown, { type: string; params?: unknown }[]],
  scope: Pick<Scope, 'at' | 'cues'>,
): Moved<Chart> {
  const asks: string[] = [];
  for (const { type, params } of actions) {
    if (type === 'cue') scope.cues.push(params as Cue);
    else asks.push(type);
  }
  return { snapshot: snapshot as SnapshotFrom<Chart>, asks };
}
