import {
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type EmittedFrom,
  type EventFromLogic,
  type InputFrom,
  initialTransition,
  type SnapshotFrom,
  transition,
} from 'xstate';
import type { Command } from '../wire/commands.ts';
import type { Cue, CueName } from '../wire/cues.ts';
import type { Item, Kind } from '../wire/material.ts';
import type { Awaiting } from '../wire/state.ts';

/** What a chart is lent for one step. */
export interface ChartScope {
  /** Show-clock milliseconds. */
  readonly at: number;
  readonly cues: Cue[];
}

export interface Moved<Chart extends AnyStateMachine> {
  snapshot: SnapshotFrom<Chart>;
  /** What the chart emitted, in order. A chart is pure, so whoever runs it carries these out. */
  effects: EmittedFrom<Chart>[];
}

/** The `cue` action is never run: it comes back as data. */
export const cueAsData = (_: unknown, _cue: Cue) => {};
export const cue = (name: CueName) => ({ type: 'cue', params: { name } }) as const;

/** Makes a chart's output that of the final state which it reached. */
export const fromFinalState = <Output>(event: { output?: unknown }) => event.output as Output;

export function beginChart<Chart extends AnyStateMachine>(
  chart: Chart,
  input: InputFrom<Chart>,
  scope: ChartScope,
): SnapshotFrom<Chart> {
  const { snapshot, effects } = collect<Chart>(initialTransition(chart as AnyStateMachine, input), scope);
  if (effects.length) throw new Error(`The ${chart.id} chart may not emit an effect as it begins.`);
  return snapshot;
}

export function moveChart<Chart extends AnyStateMachine>(
  chart: Chart,
  snapshot: SnapshotFrom<Chart>,
  event: EventFromLogic<Chart> | Command,
  scope: ChartScope,
): Moved<Chart> {
  return collect(transition(chart as AnyStateMachine, snapshot, { at: scope.at, ...event }), scope);
}

function collect<Chart extends AnyStateMachine>(
  [snapshot, actions]: [unknown, { type: string; params?: unknown }[]],
  scope: ChartScope,
): Moved<Chart> {
  const effects: EmittedFrom<Chart>[] = [];
  for (const { type, params } of actions) {
    if (type === 'cue') scope.cues.push(params as Cue);
    else if (type === 'xstate.emit') effects.push((params as { event: EmittedFrom<Chart> }).event);
    else throw new Error(`The action "${type}" would never run. Assign, cue or emit instead.`);
  }
  return { snapshot: snapshot as SnapshotFrom<Chart>, effects };
}

/** `can()` alone may be true on a finished chart. */
export function takes(snapshot: AnyMachineSnapshot | null, event: { type: string }): boolean {
  return snapshot?.status === 'active' && snapshot.can(event);
}

/** The first of these tags that an active state carries. */
export const tagOf = <Tag extends string>(snapshot: AnyMachineSnapshot, tags: readonly Tag[]) =>
  tags.find((tag) => snapshot.hasTag(tag));

/** A state with none of these tags waits for `next`. */
export const awaitingIn = (snapshot: AnyMachineSnapshot): Awaiting =>
  tagOf(snapshot, ['guess', 'solve', 'pick', 'option', 'buzz'] as const) ?? 'next';

/** A game's own chart, and the round that is in play or whose result is showing. */
export interface Charts<Chart extends AnyStateMachine> {
  game: SnapshotFrom<Chart>;
  round: AnyMachineSnapshot | null;
}

export const roundOf = <Chart extends AnyStateMachine>(
  { round }: { round: AnyMachineSnapshot | null },
  chart: Chart,
): SnapshotFrom<Chart> | null => (round?.machine === chart ? (round as SnapshotFrom<Chart>) : null);

/** The one effect that a round may emit. It is answered with a `dealt` event. */
export interface Deal {
  type: 'deal';
  kind: Kind;
}

export interface DealingScope extends ChartScope {
  /** Takes the next item from the hand that was dealt and journalled. */
  draw(kind: Kind): Item;
}

/** A handler for every effect that the chart can emit: one that is missing does not compile. */
export type Effects<Chart extends AnyStateMachine, State, Scope> = {
  [Type in EmittedFrom<Chart>['type']]: (
    state: State,
    scope: Scope,
    effect: EmittedFrom<Chart> & { type: Type },
  ) => State;
};

/**
 * Joins a game's chart to its rounds. The round hears a move first. When it ends, the game hears `ID.done`
 * with its output, and it stays for as long as the game's state is tagged with its id.
 */
export class ChartRunner<
  Chart extends AnyStateMachine,
  State extends Charts<Chart>,
  Scope extends DealingScope,
> {
  constructor(
    private readonly chart: Chart,
    private readonly effects: Effects<Chart, State, Scope>,
  ) {}

  step(state: State, move: Command, scope: Scope): State {
    if (!state.round || !takes(state.round, move)) return this.tellGame(state, move, scope);
    const round = this.tellRound(state.round, move, scope);
    if (round.status !== 'done') return { ...state, round };
    const done = { type: `${round.machine.id}.done`, output: round.output };
    if (!takes(state.game, done)) throw new Error(`The ${this.chart.id} chart is deaf to ${done.type}.`);
    return this.tellGame({ ...state, round }, done, scope);
  }

  tellGame(state: State, event: EventFromLogic<Chart> | Command, scope: Scope): State {
    const { snapshot: game, effects } = moveChart(this.chart, state.game, event, scope);
    const staying = state.round && (game as AnyMachineSnapshot).hasTag(state.round.machine.id);
    const handlers = this.effects as Record<string, (state: State, scope: Scope, effect: unknown) => State>;
    return (effects as { type: string }[]).reduce<State>(
      (so, effect) => {
        const handle = handlers[effect.type];
        if (!handle) throw new Error(`Nothing handles the effect "${effect.type}".`);
        return handle(so, scope, effect);
      },
      { ...state, game, round: staying ? state.round : null },
    );
  }

  private tellRound(round: AnyMachineSnapshot, event: Command, scope: Scope): AnyMachineSnapshot {
    const { snapshot, effects } = moveChart<AnyStateMachine>(round.machine, round, event, scope);
    return (effects as Deal[]).reduce<AnyMachineSnapshot>((so, { type, kind }) => {
      if (type !== 'deal') throw new Error(`Nothing handles the effect "${type}".`);
      return this.tellRound(so, { type: 'dealt', item: scope.draw(kind) }, scope);
    }, snapshot);
  }
}
