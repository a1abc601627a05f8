import { GAMES } from '../games/definitions.ts';
import type { GameCommand } from '../wire/commands.ts';
import type { Cue } from '../wire/cues.ts';
import type { ClockView } from '../wire/state.ts';
import type { Journal } from './journal.ts';
import type { Step } from './journal-format.ts';
import { prepare, type World } from './prepare.ts';
import type { Aside } from './presenter.ts';
import { ShowClock } from './show-clock.ts';
import { deadlineOf, type ShowState } from './state.ts';

export const BEAT_MS = 1000;
/** A gap this long between beats means that the computer was not running, and nor was the room. */
const ASLEEP_MS = 5000;

/** Changes that are not rulings, and so leave a held clock held. */
const HOUSEKEEPING: Step['command']['type'][] = ['correct', 'retire', 'forget-played', 'spare'];

/** The one authority: it turns commands and the passing of time into journalled steps. */
export class Show {
  readonly clock: ShowClock;
  aside: Aside | null = null;
  private beatAt: number;

  constructor(
    readonly journal: Journal,
    readonly world: World,
  ) {
    this.clock = new ShowClock(world.now, journal.resumesAt);
    this.beatAt = journal.resumesAt;
    if (this.deadline !== null) this.clock.set('recovery', journal.resumesAt);
  }

  get state(): ShowState {
    return this.journal.timeline.state;
  }

  get clockView(): ClockView | null {
    const { deadline, clock } = this;
    return deadline === null
      ? null
      : { remainingMs: Math.max(0, deadline - clock.read()), running: !clock.hold };
  }

  command(command: GameCommand): Cue[] {
    const aside = this.asideFor(command);
    if (aside) {
      this.aside = aside;
      return [];
    }
    const { timeline } = this.journal;
    const spent = timeline.past.flatMap(({ step }) => step.spareWord ?? []);
    const prepared = prepare(this.state, command, this.world, new Set([...timeline.seen, ...spent]));
    const cues = this.take({ at: this.clock.read(), wall: this.world.wall(), ...prepared });
    // So that a corrected slip never leaves a round untimed.
    if (this.clock.hold !== 'pause' && (this.deadline === null || !HOUSEKEEPING.includes(command.type)))
      this.resume();
    return cues;
  }

  asideFor(command: GameCommand): Aside | undefined {
    const { table } = this.state;
    return table ? GAMES[table.format].presenter.aside?.(table.game, this.aside, command) : undefined;
  }

  travel(direction: 'undo' | 'redo'): void {
    this.beatAt = this.journal[direction](this.world.wall());
    this.aside = null;
    this.clock.set(
      this.clock.hold === 'pause' ? 'pause' : this.deadline === null ? null : 'undo',
      this.beatAt,
    );
  }

  pause(): void {
    this.clock.set('pause');
    if (this.deadline !== null) this.beat();
  }

  resume(): void {
    if (this.clock.hold) this.clock.set(null);
  }

  /** Lets time have its say. Returns null if there is nothing new to show. */
  tick(): Cue[] | null {
    const { deadline, clock } = this;
    if (deadline === null || clock.hold) return null;
    const at = clock.read();
    if (at - this.beatAt > ASLEEP_MS) {
      clock.set('sleep', this.beatAt);
      return [];
    }
    if (at >= deadline)
      return this.take({ at: deadline, wall: this.world.wall(), command: { type: 'timeUp' } });
    if (at - this.beatAt >= BEAT_MS) this.beat();
    return null;
  }

  /** How long until `tick` has something to do. */
  get msToTick(): number | null {
    const { deadline, clock } = this;
    return deadline === null || clock.hold
      ? null
      : Math.max(0, Math.min(deadline, this.beatAt + BEAT_MS) - clock.read());
  }

  private get deadline(): number | null {
    return deadlineOf(this.state);
  }

  private take(step: Step): Cue[] {
    const { cues } = this.journal.push(step);
    this.aside = null;
    this.beatAt = step.at;
    return cues;
  }

  private beat(): void {
    this.beatAt = this.clock.read();
    this.journal.write({ t: 'beat', at: this.beatAt });
  }
}
