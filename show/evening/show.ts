import type { Aside } from '../engine/presenter.ts';
import { ShowClock } from '../engine/show-clock.ts';
import type { Say } from '../wire/catalogue.ts';
import type { Command } from '../wire/commands.ts';
import type { Cue } from '../wire/cues.ts';
import type { InterruptionView } from '../wire/host-view.ts';
import { Refusal } from '../wire/refusal.ts';
import type { BuzzJob, ClockView } from '../wire/state.ts';
import type { Judged } from '../wire/typed.ts';
import type { Interruption } from './interruption.ts';
import { narrate } from './narrate.ts';
import { EVENING_COMMANDS } from './plan/step.ts';
import { prepare, type World } from './prepare.ts';
import { hiddenByUndo, Replay, type Replayed } from './replay.ts';
import { type RunningOrder, runningOrder } from './running-order.ts';
import type { ShowJournal, ShowState, Step } from './state.ts';
import { applyStep } from './step.ts';
import { prepareTyped } from './typed/judging.ts';

const BEAT_MS = 1000;
/** A gap this long between beats means that the computer was not running, and nor was the room. */
const ASLEEP_MS = 5000;

/** Changes that do not play the game on, and so leave a held clock held and an interruption on. */
const HOUSEKEEPING = [
  'correct',
  'retire',
  'carry-money',
  'forget-played',
  'restore-books',
  'spare',
  'abandon',
  ...EVENING_COMMANDS,
];
/** These are about a word, and may not land on one that an interruption hides. */
const RULINGS = ['right', 'wrong', 'close', 'illegal', 'pass', 'clue', 'guess'];

/** The one authority: it turns commands and the passing of time into journalled steps. */
export class Show {
  readonly clock: ShowClock;
  aside: Aside | null = null;
  /** When undo or redo last moved the show, on the wall. */
  travelledAt = 0;
  private readonly replay = new Replay();
  private beatAt: number;
  private pausedByInterruption = false;

  constructor(
    readonly journal: ShowJournal,
    readonly interruption: Interruption,
    readonly world: World,
  ) {
    this.beatAt = journal.current.at;
    this.clock = new ShowClock(world.now, this.beatAt);
    if (this.deadline !== null) this.clock.set('recovery', this.beatAt);
  }

  get say(): Say {
    return this.world.say();
  }

  /** The latest step's outcome. */
  get latest(): Replayed {
    return this.replay.of(this.journal.current);
  }

  get state(): ShowState {
    return this.latest.state;
  }

  get revision(): number {
    return this.journal.revision + this.interruption.journal.revision;
  }

  get order(): RunningOrder {
    return runningOrder(this.state, this.world.lineup());
  }

  /** The journal of whichever game has the stage. */
  get onAir() {
    return this.interruption.on ? this.interruption.journal : this.journal;
  }

  get interruptionView(): InterruptionView {
    const { players } = this.order.seated;
    return this.interruption.game.view(this.interruption.state, players, this.say);
  }

  get buzzJob(): BuzzJob | null {
    if (this.interruption.on)
      return { job: 'host-race', seats: this.interruptionView.players.map(({ id }) => id) };
    const { table } = this.state;
    return table?.game.buzzJob(table.charts) ?? null;
  }

  get clockView(): ClockView | null {
    const { deadline, clock } = this;
    return deadline === null
      ? null
      : { remainingMs: Math.max(0, deadline - clock.read()), running: !clock.hold };
  }

  /** The show after the first `depth` steps of the game. */
  stateAt(depth: number): ShowState {
    return this.replay.of(this.journal.current, depth).state;
  }

  /** `judged` is the typed line that an overturned ruling was about. */
  command(command: Command, judged?: Judged): Cue[] {
    if (this.interruption.on && RULINGS.includes(command.type))
      throw new Refusal(409, `${this.interruptionView.name} has the stage. End it to rule on the game.`);
    const aside = this.asideFor(command);
    if (aside) {
      this.aside = aside;
      return [];
    }
    const { state, world } = this;
    const { command: move, typed = judged } = prepareTyped(state, command, world.judge, world.noHost());
    const prepared = prepare(state, move, world, this.journal);
    const cues = this.take({
      at: this.clock.read(),
      wall: world.wall(),
      ...prepared,
      ...(typed && { typed }),
    });
    const playsOn = !HOUSEKEEPING.includes(prepared.command.type);
    if (playsOn) this.endInterruption();
    // So that a corrected slip never leaves a round untimed.
    if (this.clock.hold !== 'pause' && (this.deadline === null || playsOn)) this.resume();
    return cues;
  }

  /** A command of the game that can interrupt. No clock runs behind it. */
  interrupt(command: Command): void {
    this.interruption.command(command, this.interruptionView, this.world.wall());
    if (this.interruption.on && this.clockView?.running) {
      this.pause();
      this.pausedByInterruption = true;
    } else if (!this.interruption.on && this.pausedByInterruption) this.resume();
  }

  asideFor(command: Command): Aside | undefined {
    const { table } = this.state;
    return table?.game.presenter.aside?.(table.charts, this.aside, command);
  }

  travel(direction: 'undo' | 'redo'): void {
    const wall = this.world.wall();
    if (this.interruption.on) {
      this.interruption.travel(direction, this.interruptionView, wall);
      return;
    }
    this.beatAt = direction === 'undo' ? this.undo(wall) : this.journal.redo(wall);
    this.aside = null;
    this.travelledAt = wall;
    this.clock.set(
      this.clock.hold === 'pause' ? 'pause' : this.deadline === null ? null : 'undo',
      this.beatAt,
    );
  }

  note(text: string): void {
    this.onAir.write({ t: 'note', wall: this.world.wall(), text });
  }

  pause(): void {
    this.pausedByInterruption = false;
    this.clock.set('pause');
    if (this.deadline !== null) this.beat();
  }

  resume(): void {
    this.pausedByInterruption = false;
    if (!this.clock.hold) return;
    // The players must see the clock that they are running against.
    if (this.deadline !== null) this.endInterruption();
    this.clock.set(null);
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
    const { table } = this.state;
    return table?.game.deadline?.(table.charts) ?? null;
  }

  private take(step: Step): Cue[] {
    const before = this.state;
    const stepped = applyStep(before, step);
    const { ledger, record } = stepped.state;
    this.journal[step.opening ? 'begin' : 'push'](step, narrate(before, step, stepped), { ledger, record });
    for (const frame of this.journal.current.past.slice(-1)) this.replay.remember(frame, stepped);
    this.aside = null;
    this.beatAt = step.at;
    return stepped.cues;
  }

  /** Returns where the show clock goes back to. */
  private undo(wall: number): number {
    const file = this.journal.current;
    const [last, earlier] = [file.past.at(-1), file.past.at(-2)];
    if (!last) throw new Refusal(409, 'There is nothing to undo.');
    if (!this.latest.agrees)
      throw new Refusal(
        409,
        'Undo cannot go into this game: its rules have changed, or part of it was lost.',
      );
    // Back at the moment that time ran out, it would only run out again.
    const at = (last.step.command.type === 'timeUp' && earlier?.step.at) || last.step.at;
    this.journal.undo(wall, at, hiddenByUndo(this.state, this.stateAt(file.past.length - 1)));
    return at;
  }

  private endInterruption(): void {
    if (this.interruption.on) this.interrupt(this.interruptionView.toggle.command);
  }

  private beat(): void {
    this.beatAt = this.clock.read();
    this.journal.write({ t: 'beat', at: this.beatAt });
  }
}
