import type { TimedPress } from '../../../show/rounds/race/fair-order.ts';
import { contenders } from '../../../show/rounds/race/race-chart.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { BuzzJob } from '../../../show/wire/state.ts';
import { isSeat } from '../../../show/wire/terms.ts';
import type { ServerParts } from '../parts.ts';
import { Lockout } from './lockout.ts';
import type { Roster } from './roster.ts';
import type { SettingsStore } from './settings.ts';
import { sendIfPossible, TurnJobs } from './turn-jobs.ts';

/** Runs races: for the game when it asks for one, and otherwise for the host. */
export class Referee {
  readonly lockout: Lockout;
  readonly turnJobs: TurnJobs;
  /** The race is the game's, so its winner is reported and voiding it is an undo. */
  forGame = false;
  private asked: BuzzJob | null = null;
  private revision: number | null = null;
  private reporting = false;

  constructor(
    private readonly parts: ServerParts,
    private readonly settings: SettingsStore,
    private readonly roster: Roster,
    private readonly on: { drain(): Promise<unknown>; changed(): void },
  ) {
    this.lockout = new Lockout({
      drain: on.drain,
      draw: Math.random,
      judged: (winner) => this.judged(winner),
    });
    this.turnJobs = new TurnJobs(parts, roster, on.changed);
  }

  /** What the game wants, unless the host has switched that job off. */
  get job(): BuzzJob | null {
    const { asked } = this;
    return asked && (asked.job === 'race' || this.settings.value.jobs[asked.job]) ? asked : null;
  }

  followGame(): void {
    const [{ revision, segment, awaiting, turn }, job] = [this.parts.show.state(), this.parts.show.buzzJob()];
    const [starting, moved] = [this.revision === null, revision !== this.revision];
    if (!moved && JSON.stringify(job) === JSON.stringify(this.asked)) return;
    this.revision = revision;
    this.asked = job;
    if (this.reporting) return;

    this.turnJobs.lit = null;
    // The buzz-in round covers the stage, so it gives way when a game goes on.
    const playing = !starting && moved && segment !== 'idle' && segment !== 'over';
    if (playing && this.settings.value.buzzIn) this.settings.change({ buzzIn: false });
    if (job?.job === 'race') this.raceFor(job.seats);
    else if (segment === 'toss-up' && awaiting === 'guess' && turn) this.recognise(turn.guesser);
    else if (this.forGame || playing) this.clear();
  }

  press(presses: TimedPress[], { windowMs, debounced }: { windowMs: number; debounced: boolean }): void {
    const { barred } = this.lockout.snapshot.context;
    const racing = this.lockout.snapshot.value !== 'closed' || this.settings.value.buzzIn;
    const { job } = this;
    if (racing || !job || job.job === 'race') this.lockout.press(presses, windowMs);
    else {
      const own = presses.find(
        ({ player }) => isSeat(player) && job.seats.includes(player) && !barred.includes(player),
      );
      if (own) this.turnJobs.press(job.job, own, debounced);
    }
  }

  arm(): void {
    if (this.lockout.armed) return;
    this.forGame = this.asked?.job === 'race';
    const field = (this.forGame && this.asked?.seats) || this.roster.field;
    this.lockout.send({ type: 'arm', at: this.parts.now(), field });
    this.on.changed();
  }

  clear(): void {
    this.forGame = false;
    this.turnJobs.lit = null;
    this.lockout.send({ type: 'clear' });
    this.on.changed();
  }

  voidBuzz(): void {
    const winner = this.needWinner();
    this.parts.note(`${this.roster.nameOf(winner)}'s buzz is void`);
    this.lockout.send({ type: 'void', at: this.parts.now() });
    if (this.forGame) this.parts.send({ type: 'undo' });
    this.on.changed();
  }

  /** The ruling on a race that the host opened. */
  rule(ruling: 'right' | 'wrong'): void {
    const winner = this.needWinner();
    if (this.forGame)
      throw new Refusal(409, 'This buzz is part of the game: rule on it with right or wrong.');
    const { buzzIn, tallies } = this.settings.value;
    this.parts.cue([{ name: ruling, ...this.roster.about(winner) }]);
    this.lockout.send(ruling === 'right' ? { type: 'clear' } : { type: 'wrong', at: this.parts.now() });
    if (ruling === 'right' && buzzIn) {
      this.settings.change({ tallies: { ...tallies, [winner]: Math.min(999, (tallies[winner] ?? 0) + 1) } });
    }
    this.on.changed();
  }

  private raceFor(seats: string[]): void {
    const { lockout } = this;
    const at = this.parts.now();
    if (this.forGame && lockout.winner && !seats.includes(lockout.winner))
      lockout.send({ type: 'wrong', at });
    const ready =
      lockout.armed && contenders({ ...lockout.snapshot.context, barred: [] }).join() === seats.join();
    if (!ready) lockout.send({ type: 'arm', at, field: seats });
    this.forGame = true;
  }

  private recognise(player: string): void {
    if (this.lockout.winner !== player) this.lockout.send({ type: 'recognise', player });
    this.forGame = true;
  }

  private judged(winner: string | null): void {
    // The picture first: all that follows takes longer.
    this.on.changed();
    if (!winner) return;
    this.parts.cue([{ name: 'buzz', ...this.roster.about(winner) }]);
    const tied = this.lockout.snapshot.context.order.filter((press) => press.tied);
    if (tied.length) {
      const names = tied.map(({ player }) => this.roster.nameOf(player));
      this.parts.note(`Buzzer tie between ${names.join(' and ')}. The draw went to ${names[0]}`);
    }
    if (!this.forGame) return;
    this.reporting = true;
    try {
      this.forGame = sendIfPossible(this.parts, { type: 'buzzed', seat: winner });
      this.followGame();
    } finally {
      this.reporting = false;
    }
  }

  private needWinner(): string {
    if (!this.lockout.winner) throw new Refusal(409, 'Nobody has buzzed.');
    return this.lockout.winner;
  }
}
