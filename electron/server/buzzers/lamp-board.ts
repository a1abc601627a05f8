import { contenders, serving } from '../../../show/rounds/race/race-chart.ts';
import type { Finding, Lamp } from '../../../show/wire/buzzer-panel.ts';
import type { Cue } from '../../../show/wire/cues.ts';
import { isSeat } from '../../../show/wire/terms.ts';
import type { Referee } from './referee.ts';
import type { Roster } from './roster.ts';

const FLASH_MS = { first: 500, right: 1500, wrong: 1500 };

/** Decides what each buzzer's lamp shows. */
export class LampBoard {
  private readonly flashes = new Map<string, { lamp: Lamp; timer: NodeJS.Timeout }>();
  /** Whom the next ruling is about, since the race may be closed before its cue comes. */
  private answering: string | null = null;

  constructor(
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
    const { lockout, turnJobs, job } = this.referee;
    const up = job?.job !== 'pass' && job?.seats.length === 1 ? job.seats[0] : null;
    this.answering = lockout.winner ?? turnJobs.lit ?? up ?? null;
  }

  cue({ name, seat, team }: Cue): void {
    if (name !== 'right' && name !== 'wrong' && name !== 'illegal') return;
    const one = seat ?? this.referee.lockout.winner ?? (name === 'illegal' ? null : this.answering);
    const ruledOn = one ? [one] : team ? this.roster.teammates(team) : [];
    for (const player of ruledOn) this.flash(player, name === 'right' ? 'right' : 'wrong');
  }

  /** `finding` is given while the buzzer check is on. */
  lampFor(target: string, now: number, finding: Finding | null): Lamp {
    const { lockout, turnJobs, job } = this.referee;
    const { context } = lockout.snapshot;
    const flash = this.flashes.get(target)?.lamp;
    if (finding === 'waiting') return flash ?? 'ready';
    if (finding) return flash ?? (finding === 'good' ? 'off' : 'wrong');
    if (target === lockout.winner || target === turnJobs.lit) return 'first';
    if (flash) return flash;
    if (context.barred.includes(target) || serving(context, now).includes(target)) return 'locked';
    if (lockout.armed && contenders(context).includes(target)) return 'ready';
    if (lockout.armed || lockout.winner) return context.field.includes(target) ? 'locked' : 'off';
    return isSeat(target) && job?.job !== 'race' && job?.seats.includes(target) ? 'ready' : 'off';
  }
}
