import { isDeepStrictEqual } from 'node:util';
import type { TimedPress } from '../../../show/rounds/race/fair-order.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { BuzzJob } from '../../../show/wire/state.ts';
import { isSeat, SEATS } from '../../../show/wire/terms.ts';
import type { Buzzing, Parts } from '../parts.ts';
import type { Waiting } from './collector.ts';
import type { RaceRunner } from './race-runner.ts';
import type { Roster } from './roster.ts';
import type { SettingsStore } from './settings.ts';
import type { TurnJobs } from './turn-jobs.ts';

/** Turns what the game wants and what the host does into the race chart's events. */
export class Referee {
  private asked: Buzzing = { job: null, revision: -1, undoneRulingOn: null };
  private covered = false;
  private buzzIsLatestStep = false;

  constructor(
    private readonly parts: Parts<'cue' | 'note' | 'notify' | 'now' | 'send' | 'show'>,
    private readonly race: RaceRunner,
    private readonly turnJobs: TurnJobs,
    private readonly settings: SettingsStore,
    private readonly roster: Roster,
  ) {}

  /** What the game wants, unless the host has switched that job off. */
  get job(): BuzzJob | null {
    const { job } = this.asked;
    const switches: Partial<Record<BuzzJob['job'], boolean>> = this.settings.value.jobs;
    return job && switches[job.job] !== false ? job : null;
  }

  /** Called whenever the show has been published. */
  followGame(cause: string): void {
    const [before, asked] = [this.asked, this.parts.show.buzzing()];
    const { job, undoneRulingOn } = asked;
    const sameJob = isDeepStrictEqual(job, before.job);
    const coverChanged = this.covered !== this.parts.show.covered();
    this.asked = asked;
    this.covered = this.parts.show.covered();
    if (sameJob && job?.job === 'host-race') {
      if (cause === 'right' || cause === 'wrong') this.ruled(cause);
      else if (cause === 'undo' && undoneRulingOn)
        this.race.send({ type: 'recognise', player: undoneRulingOn, field: job.seats });
      else if (cause === 'redo') this.clear();
      return;
    }
    if (sameJob && asked.revision === before.revision && !(coverChanged && job?.job === 'race')) return;

    this.buzzIsLatestStep = cause === 'buzzed';
    this.turnJobs.light(null);
    const interrupted = job?.job === 'host-race' || before.job?.job === 'host-race';
    // Under a cover the game is off the air, and players fiddle with their buttons.
    if (job?.job === 'race' && !this.covered) this.open();
    else if (job?.job === 'answer') this.lightAnswerer();
    else if (interrupted || this.race.snapshot.context.forGame || this.parts.show.order().on) this.clear();
  }

  press(presses: TimedPress[], waiting: Waiting, debounced: boolean): void {
    const { job, seats }: BuzzJob = this.job ?? { job: 'race', seats: [] };
    const { value, context } = this.race.snapshot;
    if (value !== 'closed' || job === 'race' || job === 'host-race' || job === 'answer') {
      this.race.press(presses, waiting);
      return;
    }
    const own = presses.find(
      ({ player }) => isSeat(player) && seats.includes(player) && !context.barred.includes(player),
    );
    if (own) this.turnJobs.press(job, own, debounced);
  }

  /** No race opens while the game waits for an answer, since the ruling would not go to that race's winner. */
  arm(): void {
    const answerer = this.lightAnswerer();
    if (answerer) {
      const text = `${this.roster.nameOf(answerer)} has buzzed, so nothing was armed. Rule on the answer, or void the buzz.`;
      this.parts.notify('key', 'info', text);
    } else if (!this.race.armed) this.open();
  }

  clear(): void {
    this.turnJobs.light(null);
    this.race.send({ type: 'clear' });
  }

  voidBuzz(): void {
    this.lightAnswerer();
    this.parts.note(`${this.roster.nameOf(this.needWinner())}'s buzz is void`);
    this.race.send({ type: 'void', at: this.parts.now() });
  }

  /** An undo would take back whatever has been done since the buzz. */
  takeBack(): void {
    this.parts.send({ type: this.buzzIsLatestStep ? 'undo' : 'unbuzz' });
  }

  /** The ruling on a race that the host opened. A game that interrupts journals it first. */
  rule(ruling: 'right' | 'wrong'): void {
    this.needWinner();
    if (this.race.snapshot.context.forGame)
      throw new Refusal(409, 'This buzz is part of the game: rule on it with right or wrong.');
    if (this.asked.job?.job === 'host-race') this.parts.send({ type: ruling });
    else this.ruled(ruling);
  }

  private ruled(ruling: 'right' | 'wrong'): void {
    this.parts.cue([{ name: ruling, ...this.roster.about(this.needWinner()) }]);
    this.race.send(ruling === 'right' ? { type: 'clear' } : { type: 'wrong', at: this.parts.now() });
  }

  /** Lights whoever the game is waiting for after a buzz, even if the race has been cleared. */
  private lightAnswerer(): string | undefined {
    const player = this.asked.job?.job === 'answer' ? this.asked.job.seats[0] : undefined;
    if (player) this.race.send({ type: 'answer', player });
    return player;
  }

  private open(): void {
    const { job, seats = [], out = [] } = this.asked.job ?? {};
    const field = job === 'race' || job === 'host-race' ? [...seats, ...out] : [...SEATS];
    this.race.send({ type: 'arm', at: this.parts.now(), field, out, forGame: job === 'race' });
  }

  private needWinner(): string {
    if (!this.race.winner) throw new Refusal(409, 'Nobody has buzzed.');
    return this.race.winner;
  }
}
