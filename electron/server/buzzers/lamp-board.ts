import { contenders, serving } from '../../../show/rounds/race/race-chart.ts';
import type { Finding, Lamp } from '../../../show/wire/buzzer-panel.ts';
import type { Cue } from '../../../show/wire/cues.ts';
import { isSeat } from '../../../show/wire/terms.ts';
import type { RaceRunner } from './race-runner.ts';
import type { Referee } from './referee.ts';
import type { Roster } from './roster.ts';
import type { TurnJobs } from './turn-jobs.ts';

const FLASH_MS = { first: 500, right: 1500, wrong: 1500 };

/** Decides what each buzzer's lamp shows. */
export class LampBoard {
  private readonly flashes = new Map<string, { lamp: Lamp; timer: NodeJS.Timeout }>();
  /** Whom the next ruling is about, since the race may be closed before its cue comes. */
  private answering: string | null = null;

  constructor(
    private readonly race: RaceRunner,
    private readonly turnJobs: TurnJobs,
    private readonly referee: Referee,
    private readonly roster: Roster,
    private readonly changed: () => void,
  ) {}

  flash(target: string, lamp: keyof typeof FLASH_MS): void {
    clearTimeout(this.flashes.get(target)?.timer);
    const timer = setTimeout(() => {
      this.flashes.delete(target);
      this.changed();
    }, FLASH_MS[lamp]).unref();
    this.flashes.set(target, { lamp, timer });
    this.changed();
  }

  /** Call once a move has been dealt with, cues and all. */
  settle(): void {
    const { race, turnJobs } = this;
    const { job } = this.referee;
    const up = job?.job !== 'pass' && job?.seats.length === 1 ? job.seats[0] : null;
    this.answering = race.winner ?? turnJobs.lit ?? up ?? null;
  }

  cue({ name, seat, team }: Cue): void {
    if (name !== 'right' && name !== 'wrong' && name !== 'illegal') return;
    const one = seat ?? this.race.winner ?? (name === 'illegal' ? null : this.answering);
    const ruledOn = one ? [one] : team ? this.roster.teammates(team) : [];
    for (const player of ruledOn) this.flash(player, name === 'right' ? 'right' : 'wrong');
  }

  /** `finding` is given while the buzzer check is on. */
  lampFor(target: string, now: number, finding: Finding | null): Lamp {
    const { race, turnJobs } = this;
    const { job } = this.referee;
    const { context } = race.snapshot;
    const flash = this.flashes.get(target)?.lamp;
    if (finding === 'waiting') return flash ?? 'ready';
    if (finding) return flash ?? (finding === 'good' ? 'off' : 'wrong');
    if (target === race.winner || target === turnJobs.lit) return 'first';
    if (flash) return flash;
    if (context.barred.includes(target) || serving(context, now).includes(target)) return 'locked';
    if (race.armed && contenders(context).includes(target)) return 'ready';
    if (race.armed || race.winner) return context.field.includes(target) ? 'locked' : 'off';
    const inTurn = job?.job === 'pass' || job?.job === 'review' || job?.job === 'have-it';
    return isSeat(target) && inTurn && job.seats.includes(target) ? 'ready' : 'off';
  }
}
