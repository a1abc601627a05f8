import { EventEmitter } from 'node:events';
import { beginChart, moveChart, takes } from '../../../show/engine/chart.ts';
import { fairOrder, type TimedPress } from '../../../show/rounds/race/fair-order.ts';
import {
  counts,
  type RaceEffect,
  type RaceEvent,
  type RaceSnapshot,
  raceChart,
  winnerOf,
} from '../../../show/rounds/race/race-chart.ts';
import type { ApiState } from '../../../show/wire/state.ts';
import { Collector, type Waiting } from './collector.ts';

export interface RaceMoved {
  /** Each event that the chart took, and where that left it. */
  moves: { event: string; snapshot: RaceSnapshot }[];
  effects: RaceEffect[];
}

/** Runs the race chart, giving it presses in the order they were made. It knows nothing of what follows. */
export class RaceRunner extends EventEmitter<{ moved: [RaceMoved] }> {
  snapshot: RaceSnapshot = beginChart(raceChart, undefined, { at: 0, cues: [] });
  private readonly collector = new Collector((presses) => this.decide(presses));

  /** `draw` gives a number from 0 up to 1, to settle a tie. */
  constructor(private readonly draw: () => number) {
    super();
  }

  get armed(): boolean {
    return this.snapshot.hasTag('open');
  }

  get winner(): string | null {
    return winnerOf(this.snapshot);
  }

  get state(): ApiState['buzzers'] {
    return { armed: this.armed, winner: this.winner };
  }

  send(event: RaceEvent): void {
    if (event.type === 'clear' || event.type === 'answer' || event.type === 'recognise')
      this.collector.take();
    this.take([event]);
  }

  press(presses: TimedPress[], waiting: Waiting): void {
    // Only a press that could win starts the wait, so that a false start cannot shorten it.
    const contested = this.armed && presses.some((press) => counts(this.snapshot.context, press));
    if (contested || (this.collector.busy && waiting.ms > 0)) this.collector.add(presses, waiting);
    else this.decide(presses);
  }

  private decide(presses: TimedPress[]): void {
    const order = this.armed
      ? fairOrder(this.snapshot.context, presses, this.draw())
      : presses.toSorted((a, b) => a.at - b.at);
    this.take(order.map(({ player, at, tied }) => ({ type: 'press', player, at, tied })));
  }

  /** Effects wait until every event has been taken, so that a tie is known in full. */
  private take(events: RaceEvent[]): void {
    const moved: RaceMoved = { moves: [], effects: [] };
    for (const event of events) {
      if (!takes(this.snapshot, event)) continue;
      const { snapshot, effects } = moveChart(raceChart, this.snapshot, event, { at: 0, cues: [] });
      this.snapshot = snapshot;
      moved.moves.push({ event: event.type, snapshot });
      moved.effects.push(...effects);
    }
    if (moved.moves.length) this.emit('moved', moved);
  }
}
