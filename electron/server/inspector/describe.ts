import type { AnyMachineSnapshot, AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { getStateNodes } from 'xstate';
import { type DirectedGraphNode, toDirectedGraph } from 'xstate/graph';
import type { Arrow, ChartPosition, StateShape } from '../../../show/wire/inspector.ts';
import type { RunningChart } from '../parts.ts';

function guardName(guard: AnyTransitionDefinition['guard']): string | null {
  if (!guard) return null;
  if (typeof guard === 'string') return guard;
  if (typeof guard === 'function') return guard.name || 'guard';
  const { type, params } = guard as { type: string; params?: unknown };
  return typeof params === 'number' || typeof params === 'string' ? `${type} ${params}` : type;
}

function idOf(transition: AnyTransitionDefinition): string {
  const { source, eventType } = transition;
  const rivals = (eventType ? source.transitions.get(eventType) : source.always) ?? [];
  return `${source.id} ${eventType} ${rivals.indexOf(transition)}`;
}

function arrowsOf(transition: AnyTransitionDefinition): Arrow[] {
  const { eventType, guard, target } = transition;
  const event = eventType.startsWith('xstate.done.state') ? 'done' : eventType;
  const targets = target?.map(({ id }) => id) ?? [null];
  return targets.map((id) => ({ id: idOf(transition), event, guard: guardName(guard), target: id }));
}

function toShape({ id, stateNode, edges, children }: DirectedGraphNode): StateShape {
  // The graph leaves out the transitions that need no event.
  const transitions = new Set([...edges.map(({ transition }) => transition), ...(stateNode.always ?? [])]);
  return {
    id,
    name: stateNode.key,
    description: stateNode.description ?? null,
    initial: stateNode.parent?.initial.target.includes(stateNode) ?? false,
    final: stateNode.type === 'final',
    arrows: [...transitions].flatMap(arrowsOf),
    children: children.map(toShape),
  };
}

export const shapeOf = (machine: AnyStateMachine): StateShape => toShape(toDirectedGraph(machine));

function takenBy(type: string, snapshot: AnyMachineSnapshot): AnyTransitionDefinition[] {
  try {
    return snapshot.machine.getTransitionData(snapshot, { type });
  } catch {
    // A guard has reached for details that only the real event carries.
    return [];
  }
}

function guardsOn(type: string, nodes: AnyStateNode[]): string {
  const guards = nodes
    .flatMap((node) => node.transitions.get(type) ?? [])
    .map(({ guard }) => guardName(guard));
  return [...new Set(guards.filter(Boolean))].join(' or ');
}

export function positionOf({ machine, snapshot }: RunningChart): ChartPosition {
  if (!snapshot) return { status: 'idle', active: [], enabled: [], events: [] };
  const nodes = [...new Set(getStateNodes(machine.root, snapshot.value))];
  const active = nodes.map(({ id }) => id);
  if (snapshot.status !== 'active') return { status: 'done', active, enabled: [], events: [] };
  const options = [...new Set(nodes.toReversed().flatMap((node) => node.ownEvents as string[]))]
    .filter((type) => !type.startsWith('xstate.'))
    .map((type) => ({ type, taken: takenBy(type, snapshot) }));
  return {
    status: 'running',
    active,
    enabled: options.flatMap(({ taken }) => taken.map(idOf)),
    events: options.map(({ type, taken }) => ({ type, unless: taken.length ? null : guardsOn(type, nodes) })),
  };
}
