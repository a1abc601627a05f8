import type { AnyMachineSnapshot, AnyStateMachine } from 'xstate';
import type { z } from 'zod';
import type { Say } from '../wire/catalogue.ts';
import type { Command } from '../wire/commands.ts';
import type { InterruptionView } from '../wire/host-view.ts';
import type { Players } from '../wire/terms.ts';
import type { ChartScope } from './chart.ts';
import type { Call, Presented } from './presenter.ts';

/**
 * A game that takes the stage from another and gives it back untouched. It has races and rulings, and no teams
 * or words. Its state is plain data, so the journal's facts are the whole of it.
 */
export interface InterruptingGame<State extends object = object> {
  /** Names its journal's folder. */
  id: string;
  chart: AnyStateMachine;
  /** Its state before its first step, from the buzzers' stored settings, where version 1 kept it. */
  initial(buzzerSettings: unknown): State;
  commands: Record<string, z.ZodRawShape>;
  /** Other names for commands that the show has. */
  aliases: Record<string, Command>;
  /** The command that sets every name and tally, in the order of the buzzers. */
  withPlayers(players: { name: string; tally: number }[]): Command;

  isOn(state: State): boolean;
  snapshot(state: State): AnyMachineSnapshot;
  /**
   * Also takes `right` and `wrong`, with the `player` who buzzed. Returns null if things are already as asked,
   * and throws a `Refusal` to say no.
   */
  step(
    state: State,
    move: Command,
    view: InterruptionView,
    scope: ChartScope,
  ): { state: State; log: string } | null;
  view(state: State, seats: Players, say: Say): InterruptionView;
  present(view: InterruptionView, answering: string | null): Omit<Presented, 'bed'> & { call: Call };
}
