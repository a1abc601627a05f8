import type { SceneInput } from './piece.ts';

/** The fanfares' tempo: a beat here is a quaver at 128 to the minute. */
const BEAT_MS = 60_000 / 256;
/** A fanfare that follows a ruling begins once the ruling has sounded. */
export const RULING_SOUND_MS = 400;

/** When a fanfare reaches one of its beats, in milliseconds from its cue. */
export const onBeat = (beat: number, start = 0) => Math.round(start + beat * BEAT_MS);

/** Whether a build-up has got this far. A settled picture has reached everything. */
export const reached = ({ sinceCue = Infinity }: SceneInput, ms: number) => sinceCue >= ms;

/** Things that are turned over one at a time, the first at `start`. */
export function inTurn<T>(items: T[], start: number, gap: number) {
  const times = items.map((_, index) => start + index * gap);
  return { times, holds: (input: SceneInput, item: T) => !reached(input, times[items.indexOf(item)] ?? 0) };
}

/** The pictures between a cue and the settled one. It goes by the time, so a page that was hidden catches up. */
export class BuildUp {
  private readonly start = performance.now();

  constructor(private readonly times: number[]) {}

  /** The time that has last been reached, and `performance.now()` at the next. Null once it has settled. */
  read(): { sinceCue: number; nextAt: number } | null {
    const now = performance.now();
    const ahead = this.times.filter((time) => this.start + time > now);
    if (!ahead.length) return null;
    return {
      sinceCue: Math.max(0, ...this.times.filter((time) => !ahead.includes(time))),
      nextAt: this.start + Math.min(...ahead),
    };
  }
}
